#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridjudge::report {

struct IndexedImage {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<std::uint32_t> palette;  // at most 256 colours, as 0xrrggbb
    std::vector<std::uint8_t> pixels;    // row by row
};

// A "data:image/png;base64,..." address.
std::string png_address(const IndexedImage& image);

}  // namespace gridjudge::report
