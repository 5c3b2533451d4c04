#include "rules/operands.h"

#include <algorithm>

#include "base/error.h"

namespace gridjudge {

Expression read_place(ExpressionReader& in, std::string_view wanted, bool (*fits)(const Type& type)) {
    const std::size_t offset = in.peek().offset;
    Expression place = in.expression();
    if (!place.is_place() || !fits(place.type)) throw SyntaxError(offset, fmt::format("expected {}", wanted));
    return place;
}

void read_scalars(ExpressionReader& in, Rule& rule) {
    rule.left = in.each_scalar(in.expression());
    if (std::vector<Loop> loops; !rule.left.is_place() || !collect_loops(rule.left, loops) || loops.empty())
        in.fail("expected a sequence");
}

bool is_plain_list(const Type& type) {
    return type.is_flat() && !type.traits().has_gaps;
}

void read_string(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(
        in, "a string", [](const Type& type) { return type.is_flat() && type.element().kind == Kind::Char; });
}

void read_binary_tree(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(in, "a binary tree", [](const Type& type) { return type.kind == Kind::Tree; });
}

void read_range_from(ExpressionReader& in, Expression first, Rule& rule) {
    if (!in.accept("..")) in.fail("expected a range such as `0..n - 1` or `1..n`");
    rule.from = std::move(first);
    rule.right = in.expression();
    for (const Expression* end : {&rule.from, &rule.right}) {
        in.require_number(*end);
        std::vector<Loop> loops;
        if (end->type.kind == Kind::Double || !collect_loops(*end, loops) || !loops.empty())
            in.fail("each end of a range is one whole number");
    }
}

bool accept_option(ExpressionReader& in, const std::string& word) {
    if (!in.peek().is(",") || !in.peek(1).is(word) || !(in.peek(2).is(",") || in.peek(2).is(")")))
        return false;
    in.next();
    in.next();
    return true;
}

Expression constant(Number number) {
    return {.constant = number};
}

Expression length(Expression sequence) {
    return {.op = Expression::Op::Length, .operands = {std::move(sequence)}};
}

Expression arithmetic(Expression::Op op, Expression left, Expression right) {
    return {.op = op, .operands = {std::move(left), std::move(right)}};
}

Expression any_element(Expression sequence) {
    return element_of(std::move(sequence), {.op = Expression::Op::Every});
}

Expression column(Expression rows, int index) {
    return element_of(any_element(std::move(rows)), constant(index));
}

Expression range_size(const Rule& rule) {
    using enum Expression::Op;
    return arithmetic(Add, arithmetic(Subtract, rule.right, rule.from), constant(1));
}

Rule at_most(Expression left, Expression right) {
    return {Rule::Test::LessEqual, std::move(left), std::move(right)};
}

Rule equal_to(Expression left, Expression right) {
    return {Rule::Test::Equal, std::move(left), std::move(right)};
}

std::vector<Rule> width_bounds(const Expression& rows, std::size_t columns, std::span<const Rule> rules) {
    const auto is_width = [&](const Expression& side) {
        return side.op == Expression::Op::Length && side.operands[0].op == Expression::Op::Index &&
               same_expression(side.operands[0].operands[0], rows);
    };
    const bool stated = std::ranges::any_of(
        rules, [&](const Rule& rule) { return is_width(rule.left) || is_width(rule.right); });
    return {(stated ? at_most : equal_to)(constant(columns), length(any_element(rows))),
            at_most(constant(0), length(rows))};
}

}  // namespace gridjudge
