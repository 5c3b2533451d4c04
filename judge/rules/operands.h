// What preconditions share in reading their operands and in stating their bounds.
#pragma once

#include "rules/expression.h"
#include "rules/precondition.h"

namespace gridjudge {

// An operand that is `wanted`, such as "a string", if its type `fits`.
Expression read_place(ExpressionReader& in, std::string_view wanted, bool (*fits)(const Type& type));
// Each scalar of a sequence, or of a column.
void read_scalars(ExpressionReader& in, Rule& rule);
// A sequence of scalars without gaps.
bool is_plain_list(const Type& type);
void read_string(ExpressionReader& in, Rule& rule);
void read_binary_tree(ExpressionReader& in, Rule& rule);

// `..last`, after its first number, into the rule's `from` and `right`.
void read_range_from(ExpressionReader& in, Expression first, Rule& rule);

// Takes `, word` if that is the next operand.
bool accept_option(ExpressionReader& in, const std::string& word);

Expression constant(Number number);
Expression length(Expression sequence);
Expression arithmetic(Expression::Op op, Expression left, Expression right);
// `sequence[*]`, for bounds, in which it does not matter which index is which.
Expression any_element(Expression sequence);
Expression column(Expression rows, int index);
// How many numbers the rule's range has.
Expression range_size(const Rule& rule);

Rule at_most(Expression left, Expression right);
Rule equal_to(Expression left, Expression right);
// Each of the rows has so many columns, or more if `rules` speak of their length.
std::vector<Rule> width_bounds(const Expression& rows, std::size_t columns, std::span<const Rule> rules);

}  // namespace gridjudge
