#include "base/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace gridjudge {
namespace {

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

unsigned byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

// Converts one encoding to UTF-8. A code unit that is not valid becomes U+FFFD.
class Decoder {
public:
    Decoder(const char* encoding, std::size_t unit) : handle_(::iconv_open("UTF-8", encoding)), unit_(unit) {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() {
        if (available()) ::iconv_close(handle_);
    }

    void append(std::string_view bytes, std::string& text) {
        while (!bytes.empty()) {
            if (available() && convert_some(bytes, text)) continue;
            // A minimal system may lack the converter; ASCII still gets through.
            const bool ascii = unit_ == 1 && byte_at(bytes, 0) < 0x80;
            text += ascii ? bytes.substr(0, 1) : replacement_character;
            bytes.remove_prefix(std::min(unit_, bytes.size()));
        }
    }

private:
    bool available() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

    // False if the first unit is not valid.
    bool convert_some(std::string_view& bytes, std::string& text) {
        std::array<char, 4096> buffer;
        char* in = const_cast<char*>(bytes.data());
        char* out = buffer.data();
        std::size_t in_left = std::min(bytes.size(), buffer.size() / 4);
        std::size_t out_left = buffer.size();
        ::iconv(handle_, &in, &in_left, &out, &out_left);
        text.append(buffer.data(), out);
        const auto used = static_cast<std::size_t>(in - bytes.data());
        bytes.remove_prefix(used);
        return used > 0;
    }

    iconv_t handle_;
    std::size_t unit_;
};

struct WideEncoding {
    const char* name;
    std::string_view mark;  // as long as a code unit
    std::size_t low_byte;   // where an ASCII character sits in its unit
};

constexpr std::array<WideEncoding, 4> wide_encodings = {{{"UTF-32LE", {"\xFF\xFE\0\0", 4}, 0},
                                                         {"UTF-32BE", {"\0\0\xFE\xFF", 4}, 3},
                                                         {"UTF-16LE", "\xFF\xFE", 0},
                                                         {"UTF-16BE", "\xFE\xFF", 1}}};

// Without a mark, the encoding under which the opening has the most ASCII, if that is a fair part of it.
const WideEncoding* wide_encoding_of(std::string_view bytes) {
    for (const WideEncoding& encoding : wide_encodings) {
        if (bytes.starts_with(encoding.mark)) return &encoding;
    }
    const std::string_view sample = bytes.substr(0, 4096);
    const WideEncoding* best = nullptr;
    std::size_t best_bytes = 2 + sample.size() / 8;
    for (const WideEncoding& encoding : wide_encodings) {
        const std::size_t unit = encoding.mark.size();
        std::size_t ascii_bytes = 0;
        for (std::size_t at = 0; at + unit <= sample.size(); at += unit) {
            const unsigned low = byte_at(sample, at + encoding.low_byte);
            const auto zeros = static_cast<std::size_t>(std::ranges::count(sample.substr(at, unit), '\0'));
            if (low >= '\t' && low < 0x7F && zeros == unit - 1) ascii_bytes += unit;
        }
        if (ascii_bytes > best_bytes) best = &encoding;
        best_bytes = std::max(best_bytes, ascii_bytes);
    }
    return best;
}

// The length of the UTF-8 sequence at `at`, or 0 if it is not valid.
std::size_t utf8_length(std::string_view bytes, std::size_t at) {
    const unsigned lead = byte_at(bytes, at);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const unsigned second = byte_at(bytes, at + 1);
    if (second < (lead == 0xE0 ? 0xA0U : lead == 0xF0 ? 0x90U : 0x80U)) return 0;
    if (second > (lead == 0xED ? 0x9FU : lead == 0xF4 ? 0x8FU : 0xBFU)) return 0;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 2; i < length; ++i) {
        if ((byte_at(bytes, at + i) & 0xC0) != 0x80) return 0;
    }
    return length;
}

// How some bytes read as UTF-8.
struct Utf8Census {
    std::size_t stray = 0;
    std::size_t in_long_sequences = 0;  // of three or four bytes, which other encodings rarely form by chance
};

Utf8Census utf8_census(std::string_view bytes) {
    Utf8Census census;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t length = byte_at(bytes, at) < 0x80 ? 1 : utf8_length(bytes, at);
        if (length == 0) ++census.stray;
        if (length >= 3) census.in_long_sequences += length;
        at += std::max<std::size_t>(length, 1);
    }
    return census;
}

// Positive for GBK, negative for Windows-1252, whose no-break spaces and quotes also form valid GBK pairs.
long gbk_evidence(std::string_view line) {
    long evidence = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const unsigned lead = byte_at(line, at);
        if (lead < 0x80) continue;
        const unsigned trail = byte_at(line, at + 1);
        if (lead == 0x80 || lead == 0xFF || trail < 0x40 || trail == 0x7F || trail == 0xFF) {
            --evidence;
            continue;
        }
        ++at;
        if ((lead > 0xA0 && trail > 0xA0) || trail == '\\') {
            ++evidence;
        } else if (lead == 0xA0 || trail == 0xA0 || (lead >= 0x91 && lead <= 0x94)) {
            --evidence;
        }
    }
    return evidence;
}

// Decides line by line, since a file that two editors have saved may hold two encodings.
std::string decode_mixed(std::string_view bytes) {
    const auto for_each_line = [&](auto visit) {
        for (std::size_t at = 0; at < bytes.size();) {
            const std::size_t end = std::min(bytes.find('\n', at), bytes.size() - 1) + 1;
            const std::string_view line = bytes.substr(at, end - at);
            const Utf8Census census = utf8_census(line);
            visit(line, census.stray > 0, census.in_long_sequences > 2 * census.stray);
            at = end;
        }
    };
    long file_evidence = 0;
    for_each_line([&](std::string_view line, bool broken, bool mostly_utf8) {
        if (mostly_utf8) {
            --file_evidence;
        } else if (broken) {
            file_evidence += gbk_evidence(line);
        }
    });

    Decoder gbk("GB18030", 1);
    Decoder western("CP1252", 1);
    std::string text;
    for_each_line([&](std::string_view line, bool broken, bool mostly_utf8) {
        const int needed = 2 - static_cast<int>(broken) - static_cast<int>(file_evidence > 0);
        if (!mostly_utf8 && needed < 2 && gbk_evidence(line) >= needed) return gbk.append(line, text);
        while (!line.empty()) {
            std::size_t length = utf8_length(line, 0);
            if (length > 0) {
                text += line.substr(0, length);
            } else if (line.substr(1) == "\\\n") {  // would swallow the next line if it ended a comment
                gbk.append(line.substr(0, length = 2), text);
            } else {
                western.append(line.substr(0, length = 1), text);
            }
            line.remove_prefix(length);
        }
    });
    return text;
}

// "\r\r\n" is one line end: it comes from converting a file to CRLF twice.
void unify_line_ends(std::string& text) {
    std::size_t size = std::min(text.find('\r'), text.size());
    for (std::size_t at = size; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[size++] = text[at];
        } else if (byte_at(text, at + 1) != '\n' && text.compare(at + 1, 2, "\r\n") != 0) {
            text[size++] = '\n';
        }
    }
    text.resize(size);
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (const WideEncoding* encoding = wide_encoding_of(bytes)) {
        std::string text;
        Decoder(encoding->name, encoding->mark.size()).append(bytes, text);
        bytes = std::move(text);
    }
    std::size_t marks = 0;
    while (bytes.compare(marks, utf8_mark.size(), utf8_mark) == 0) marks += utf8_mark.size();
    bytes.erase(0, marks);
    unify_line_ends(bytes);
    if (utf8_census(bytes).stray > 0) return decode_mixed(bytes);
    return bytes;
}

}  // namespace gridjudge
