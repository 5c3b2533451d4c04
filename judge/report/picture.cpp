#include "report/picture.h"

#include <absl/strings/escaping.h>
#include <png.h>

#include "base/error.h"

namespace gridjudge::report {

std::string png_address(const IndexedImage& image) {
    std::vector<png_byte> colours;
    for (const std::uint32_t colour : image.palette) {
        for (const int shift : {16, 8, 0}) colours.push_back(static_cast<png_byte>(colour >> shift));
    }
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = static_cast<png_uint_32>(image.palette.size())};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, colours.data()) ==
        0) {
        throw JudgeError("cannot draw a picture: {}", png.message);
    }
    return "data:image/png;base64," + absl::Base64Escape({bytes.data(), size});
}

}  // namespace gridjudge::report
