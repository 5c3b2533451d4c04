// The values that one scalar may take.
#pragma once

#include <vector>

#include "rules/rule.h"

namespace gridjudge {

// Numbered from 0 in ascending order. Doubles are the multiples of 0.00001, as LeetCode writes them.
class Domain {
public:
    // The members of `set`, or every value if it is empty, that lie in `range`.
    Domain(Kind kind, Range range, const std::vector<Range>& set);

    bool empty() const { return pieces_.empty(); }
    std::uint64_t last() const { return last_; }
    Cell at(std::uint64_t index) const;
    bool contains(Cell cell) const;

    // The index of the plainest value: the nearest to zero, or to 'a'.
    std::uint64_t plainest() const { return plainest_; }

    // Up to `count` values, plainest first.
    std::vector<Cell> plainest(std::size_t count) const;

    // The difference in index that a difference of 1 in value makes.
    std::uint64_t unit() const;

private:
    Kind kind_;
    std::vector<std::pair<Cell, Cell>> pieces_;
    std::uint64_t last_ = 0;
    std::uint64_t plainest_ = 0;
};

}  // namespace gridjudge
