#include "report/gif.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace gridjudge::report {
namespace {

// LZW codes of growing width, packed from the lowest bit up.
std::string compress_pixels(const std::vector<std::uint8_t>& pixels, unsigned depth) {
    constexpr unsigned most_codes = 4096;
    const unsigned clear = 1U << depth;
    std::unordered_map<unsigned, unsigned> codes;
    unsigned next = clear + 2;
    std::string bytes;
    std::uint32_t pending = 0;
    unsigned pending_bits = 0;
    const auto emit = [&](unsigned code) {
        pending |= code << pending_bits;
        for (pending_bits += std::bit_width(next - 1); pending_bits >= 8; pending_bits -= 8, pending >>= 8) {
            bytes += static_cast<char>(pending);
        }
    };
    emit(clear);
    unsigned prefix = pixels.front();
    for (std::size_t i = 1; i < pixels.size(); ++i) {
        const auto [entry, fresh] = codes.try_emplace(prefix << 8 | pixels[i], next);
        if (!fresh) {
            prefix = entry->second;
            continue;
        }
        emit(prefix);
        prefix = pixels[i];
        if (++next == most_codes) {
            emit(clear);
            codes.clear();
            next = clear + 2;
        }
    }
    emit(prefix);
    ++next;  // a decoder makes an entry for the last code too
    emit(clear + 1);
    return pending_bits > 0 ? bytes + static_cast<char>(pending) : bytes;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i)
            group |= static_cast<unsigned char>(bytes[at + i]) << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace

std::string gif_address(const IndexedImage& image) {
    const auto depth = std::max<unsigned>(2, std::bit_width(image.palette.size() - 1));
    std::string gif = "GIF87a";
    const auto put = [&](std::initializer_list<std::size_t> bytes) {
        for (const std::size_t byte : bytes) gif += static_cast<char>(byte);
    };
    const auto put_size = [&] { put({image.width, image.width >> 8, image.height, image.height >> 8}); };

    put_size();
    put({0xf0U | (depth - 1), 0, 0});  // a global palette of 2^depth colours
    for (std::size_t i = 0; i < std::size_t{1} << depth; ++i) {
        const std::uint32_t colour = i < image.palette.size() ? image.palette[i] : 0;
        put({colour >> 16, colour >> 8, colour});
    }
    put({',', 0, 0, 0, 0});  // one frame, at the corner
    put_size();
    put({0, depth});
    const std::string data = compress_pixels(image.pixels, depth);
    for (std::size_t at = 0; at < data.size(); at += 255) {
        const std::string block = data.substr(at, 255);
        gif += static_cast<char>(block.size()) + block;
    }
    put({0, ';'});
    return "data:image/gif;base64," + base64(gif);
}

}  // namespace gridjudge::report
