// The values that one scalar may take.
#pragma once

#include <vector>

#include "rules/rule.h"
#include "value/kinds/shaping.h"

namespace gridjudge {

// Numbered from 0 in ascending order. Doubles are the multiples of 0.00001, as LeetCode writes them.
class Domain {
public:
    // The members of `set`, or every value if it is empty, that lie in `range`.
    Domain(Kind kind, Range range, const std::vector<Range>& set);

    Kind kind() const { return kind_; }
    bool empty() const { return pieces_.empty(); }
    std::uint64_t last() const { return last_; }
    Cell at(std::uint64_t index) const;
    bool contains(Cell cell) const;
    // Of the first value that is not below `number`, or else of the last.
    std::uint64_t index_from(Number number) const;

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

// Anywhere in the domain, but often at its ends or within `window` of its plainest value.
Cell draw_cell(Random& random, const Domain& domain, std::uint64_t window);

// Within `window` of the domain's plainest value.
Cell draw_small_cell(Random& random, const Domain& domain, std::uint64_t window);

// Draws each number that repeats an earlier one again. False if the domain has too few values.
bool make_distinct(Random& random, const Domain& domain, std::vector<Number>& numbers);

}  // namespace gridjudge
