// A compiler's and a sanitizer's output, retold in terms of the user's own lines.
#pragma once

#include <optional>

#include "language/cpp/reader/source.h"

namespace gridjudge {

struct Place {
    std::size_t file = 0;  // in Unit::files
    int line = 0;
    int column = 0;  // 0 if unknown
};

// The first place in the user's code that `text` names.
std::optional<Place> find_place(std::string_view text, const Unit& unit);

std::string_view line_at(const Unit& unit, const Place& place);

struct CompileFailure {
    std::string message;
    bool in_users_code = false;  // if not, the toolchain may be what is broken
};

// `wanted` is what the driver tried to call, and `compiler` the compiler's name.
CompileFailure explain_compile_failure(std::string_view output, const Unit& unit, std::string_view wanted,
                                       std::string_view compiler);

}  // namespace gridjudge
