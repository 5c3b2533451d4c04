#include "report/escape.h"

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "base/text.h"

namespace gridjudge::report {
namespace {

std::size_t bytes_of(Character character) {
    return std::max<std::size_t>(character.size, 1);
}

bool is_invisible(std::uint32_t code) {
    const auto within = [code](std::uint32_t low, std::uint32_t high) { return code >= low && code <= high; };
    return code < 0x20 || within(0x7f, 0x9f) || within(0x200e, 0x200f) || within(0x2028, 0x202e) ||
           within(0x2066, 0x2069) || code == 0x61c || code == 0xfeff || within(0xfffe, 0xffff);
}

std::size_t columns_of(std::uint32_t code) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    if (code < 0x300 || unicode == nullptr) return 1;
    const locale_t previous = uselocale(unicode);
    const int width = wcwidth(static_cast<wchar_t>(code));
    uselocale(previous);
    return width < 0 ? 1 : static_cast<std::size_t>(width);
}

std::string with_entities(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        switch (letter) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&quot;"; break;
            case '\'': out += "&#39;"; break;
            default: out += letter;
        }
    }
    return out;
}

}  // namespace

std::string visible(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const Character character = first_character(text);
        const std::uint32_t code = character.code;
        const std::size_t bytes = bytes_of(character);
        if (character.size > 0 && !is_invisible(code)) {
            out += text.substr(0, bytes);
        } else if (code == '\n' || code == '\r' || code == '\t') {
            out += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
        } else {
            out += bytes == 1 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
        text.remove_prefix(bytes);
    }
    return out;
}

std::vector<std::string> visible_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(text)) {
        lines.push_back(visible(replace_all(line, "\t", "    ")));
    }
    return lines;
}

std::string markup_lines(std::string_view text) {
    return with_entities(fmt::format("{}", fmt::join(visible_lines(text), "\n")));
}

std::string markup(std::string_view text) {
    return with_entities(visible(text));
}

std::size_t columns(std::string_view text) {
    std::size_t total = 0;
    while (!text.empty()) {
        if (text.front() == '\x1b') {
            text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
            continue;
        }
        const Character character = first_character(text);
        total += columns_of(character.code);
        text.remove_prefix(bytes_of(character));
    }
    return total;
}

std::string clipped(std::string_view text, std::size_t limit) {
    std::size_t used = 0;
    std::size_t kept = 0;  // the bytes that leave room for the ellipsis
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(text.substr(at));
        used += columns_of(character.code);
        at += bytes_of(character);
        if (used > limit) return std::string(text.substr(0, kept)) + "…";
        if (used < limit) kept = at;
    }
    return std::string(text);
}

}  // namespace gridjudge::report
