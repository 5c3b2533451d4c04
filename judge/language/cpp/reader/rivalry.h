// Where a file defines a name more than once, which definition one solution means.
#pragma once

#include "language/cpp/reader/outline.h"

namespace gridjudge::scanner {

// One solution among those of a file. Each is a class or a free function, given by its number as an item.
struct Viewpoint {
    Viewpoint(const Outline& outline, std::size_t chosen, const std::vector<std::size_t>& solutions);

    bool in_own_stretch(std::size_t item) const { return item >= stretch_begin && item < stretch_end; }

    std::size_t root;
    std::vector<std::size_t> rivals;
    // The items from the previous solution's last to its own last; in Markdown, those of its fence.
    std::size_t stretch_begin = 0;
    std::size_t stretch_end = 0;
};

// For each item, whether another definition takes its place.
std::vector<bool> find_superseded(const Outline& outline, const Viewpoint& viewpoint);

}  // namespace gridjudge::scanner
