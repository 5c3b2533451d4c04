#include "rules/precondition.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {

bool Mending::redraw(Value& row) const {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const Domain values = domain(i);
        if (!values.empty() && !is_gap(row.cells[i]))
            row.cells[i] = values.at(random.between<std::uint64_t>(0, values.last()));
    }
    return !row.cells.empty();
}

std::optional<Operands> operands_of(const Rule& rule, const Bindings& bindings) {
    Operands operands{rule, bindings};
    const Type& type = rule.left.type;
    if (type.is_scalar()) {
        Bindings inner = bindings;
        for_each_index(rule.gathered, inner, [&] {
            if (const Number number = evaluate(rule.left, inner); !std::isnan(number))
                operands.numbers.push_back(number);
            return true;
        });
        return operands;
    }
    if (!rule.gathered.empty()) return operands;
    // Only `mend` and its like change it, and only in an input that their caller may change.
    operands.sequence = const_cast<Value*>(find_sequence(rule.left, bindings));
    if (operands.sequence == nullptr) return std::nullopt;
    bindings.spend(operands.sequence->size());
    operands.numbers.reserve(operands.sequence->cells.size());
    for (const Cell cell : operands.sequence->cells) {
        if (!is_gap(type, cell)) operands.numbers.push_back(to_number(type.element().kind, cell));
    }
    return operands;
}

void store_numbers(const Operands& operands) {
    const Expression& place = operands.rule.left;
    if (operands.numbers.empty()) return;
    const Kind kind = place.type.leaf().kind;
    auto next = operands.numbers.begin();
    const auto store = [&](const Cell* cell) {
        if (cell != nullptr && next != operands.numbers.end())
            *const_cast<Cell*>(cell) = to_cell(kind, *next++);
        return true;
    };
    if (operands.sequence == nullptr) {
        Bindings inner = operands.bindings;
        for_each_index(operands.rule.gathered, inner, [&] { return store(find_cell(place, inner)); });
        return;
    }
    for (const Cell& cell : operands.sequence->cells) {
        if (!is_gap(place.type, cell)) store(&cell);
    }
}

bool sorts_before(const Type& type, const Value& a, const Value& b) {
    if (type.is_flat()) {
        const Kind kind = type.element().kind;
        return std::ranges::lexicographical_compare(a.cells, b.cells, [&](Cell x, Cell y) {
            return kind == Kind::Double ? to_double(x) < to_double(y) : x < y;
        });
    }
    return std::ranges::lexicographical_compare(
        a.items, b.items, [&](const Value& x, const Value& y) { return sorts_before(type.element(), x, y); });
}

bool is_said_of(std::span<const Rule> rules, const std::string& name, const Expression& x) {
    const Precondition* precondition = preconditions().at(name);
    return std::ranges::any_of(rules, [&](const Rule& rule) {
        return rule.precondition == precondition && same_expression(rule.left, x);
    });
}

std::optional<Rule::Test> column_test(std::span<const Rule> rules, const Expression& rows, int left,
                                      int right) {
    using enum Expression::Op;
    const auto is_column = [&](const Expression& place, int column) {
        if (place.op != Index || place.operands[1].op != Constant || place.operands[1].constant != column)
            return false;
        const Expression& row = place.operands[0];
        return row.op == Index && row.operands[1].op == Every && same_expression(row.operands[0], rows);
    };
    std::optional<Rule::Test> strictest;
    for (const Rule& rule : rules) {
        if (rule.test <= Rule::Test::NotEqual && rule.loops.size() == 1 && is_column(rule.left, left) &&
            is_column(rule.right, right))
            strictest = std::min(rule.test, strictest.value_or(rule.test));
    }
    return strictest;
}

}  // namespace gridjudge
