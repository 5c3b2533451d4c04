#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridjudge::report {

struct IndexedImage {
    std::size_t width = 0;  // width and height are from 1 to 65,535
    std::size_t height = 0;
    std::vector<std::uint32_t> palette;  // at most 256 colours, as 0xrrggbb
    std::vector<std::uint8_t> pixels;    // row by row
};

// A "data:image/gif;base64,..." address. GIF is the one compressed format that needs no library.
std::string gif_address(const IndexedImage& image);

}  // namespace gridjudge::report
