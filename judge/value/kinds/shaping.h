// Drawing, enumerating and shrinking the shapes of a kind such as trees. A shape is a value's cells: its
// gaps, and 0 for each node.
#pragma once

#include <functional>
#include <span>

#include "gridjudge/random.h"
#include "value/value.h"

namespace gridjudge {

using shapes::Random;

// Any is for random inputs; the others are at full size, for timing.
enum class Style : std::uint8_t { Any, Spread, Ascending, Descending, Equal, Alternating, Snake };

struct Shaping {
    // Answers with a number below `count`.
    using Chooser = std::function<std::size_t(std::size_t count)>;
    // Makes a value smaller at its nodes `first` up to `last`; false if it cannot.
    using Cut = bool (*)(std::vector<Cell>& cells, std::size_t first, std::size_t last);

    std::vector<Cell> (*draw)(Random& random, Style style, std::size_t nodes);
    // Each shape is given by exactly one series of choices.
    std::vector<Cell> (*enumerate)(const Chooser& choose, std::size_t nodes);
    std::span<const Cut> cuts;
    // Of a tree: changes it so that no path down has more than `depth` nodes. False if none had.
    bool (*limit_depth)(std::vector<Cell>& cells, std::size_t depth) = nullptr;
};

}  // namespace gridjudge
