// Order and distinctness, of which several preconditions are made.
#pragma once

#include "rules/precondition.h"

namespace gridjudge {

bool is_in_order(const Operands& x);
// Where X is one column of some rows, the rows move whole.
bool put_in_order(Operands& x, Mending& mending);

bool has_no_repeats(const Operands& x);
// Numbers that were in order, rising or falling, stay so.
bool replace_repeats(Operands& x, Mending& mending);
std::vector<Rule> no_longer_than_its_values(const Rule& rule, std::span<const Rule> rules, Number values);

// The positions of the numbers, from the least number's to the greatest's. Equal ones keep their order.
std::vector<std::size_t> positions_by_rank(const std::vector<Number>& numbers);

// Raises and then lowers numbers of the domain as little as it takes for `numbers[i + 1]` to be above
// `numbers[i]` wherever `strict(i)`. They must be sorted. False if the domain has too few values.
bool separate(const Domain& domain, std::vector<Number>& numbers,
              const std::function<bool(std::size_t)>& strict);

// As many plain numbers as `numbers` has, rising likewise, each by the least step or by one more. False if
// the domain runs out.
bool choose_rising(const Domain& domain, const Shaping::Chooser& choose, std::vector<Number>& numbers,
                   const std::function<bool(std::size_t)>& strict);

}  // namespace gridjudge
