// Operands whose elements are compared and copied whole, whether they are numbers, words or rows.
#pragma once

#include "rules/operands.h"

namespace gridjudge {

// A place that runs over elements stays as it is, and a sequence becomes each of its own.
Expression each_element(ExpressionReader& in, Expression place);

// Throws unless the rule's `left` and `right` have values of the same kind.
void require_comparable(const ExpressionReader& in, const Rule& rule);

// Bytes that are equal for equal elements, of an argument, of X and of Y.
std::string key_of(const Type& type, const Value& value);
void set_from_key(const Type& type, const std::string& key, Value& value);
std::vector<std::string> keys_of_x(const Operands& operands);
std::vector<std::string> keys_of_y(const Operands& operands);

// Whether X may hold this element of Y.
std::function<bool(const std::string& key)> admission_to_x(const Operands& operands, const Mending& mending);

// Gives one of X's elements new values, anywhere in their domain.
void redraw_key(const Operands& operands, const Mending& mending, std::string& key);

// Gives X these elements, one for each that it has.
void store_keys(Operands& operands, const std::vector<std::string>& keys);

// Cuts the one sequence that X runs over, which has no gaps, down to this length.
void shorten_x(const Operands& operands, std::size_t length);

// Whether the rule says that a scalar argument `occurs` in the parameter at the root of `place`.
bool looks_in(const Rule& rule, const Expression& place);

// Whether X is a tree whose values serve arguments as names of its nodes. Enumerating then spends its budget
// on shapes and arguments, and not on values.
bool has_named_nodes(const Rule& rule, std::span<const Rule> rules);
// Gives X the plainest distinct values, which are those that arguments take. False if there are too few.
bool name_plainly(Operands& operands, const Mending& mending);

// That X's numbers lie between Y's least and greatest.
std::vector<Rule> bounds_within_y(const Rule& rule);

}  // namespace gridjudge
