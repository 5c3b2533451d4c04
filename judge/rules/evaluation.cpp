#include "rules/evaluation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "rules/precondition.h"

namespace gridjudge {
namespace {

constexpr Number no_number = std::numeric_limits<Number>::quiet_NaN();

// SIZE_MAX where the index is none.
std::size_t index_value(const Expression& index, const Bindings& bindings) {
    if (index.op == Expression::Op::Every) return bindings.index[index.slot];
    const auto number = static_cast<double>(evaluate(index, bindings));
    return number >= 0 && number < 1e15 ? static_cast<std::size_t>(number) : SIZE_MAX;
}

Number aggregate_value(const Expression& expression, Bindings bindings) {
    using enum Expression::Op;
    const Number wanted = expression.op == Count ? evaluate(expression.operands[1], bindings) : 0;
    Number result = expression.op == Sum || expression.op == Count ? 0 : no_number;
    for_each_index(expression.loops, bindings, [&] {
        const Number number = evaluate(expression.operands[0], bindings);
        if (std::isnan(number)) return true;
        if (expression.op == Sum) result += number;
        if (expression.op == Count && number == wanted) ++result;
        if (expression.op == Least && (std::isnan(result) || number < result)) result = number;
        if (expression.op == Greatest && (std::isnan(result) || number > result)) result = number;
        return true;
    });
    return result;
}

Number arithmetic_value(const Expression& expression, Number a, Number b) {
    using enum Expression::Op;
    if (std::isnan(a) || std::isnan(b)) return no_number;
    switch (expression.op) {
        case Add: return a + b;
        case Subtract: return a - b;
        case Multiply: return a * b;
        case Divide:
            return b == 0 ? no_number : expression.type.kind == Kind::Double ? a / b : std::floor(a / b);
        case Modulo: return b == 0 ? no_number : a - b * std::floor(a / b);
        case Power: return std::pow(a, b);
        case Min: return std::min(a, b);
        default: return std::max(a, b);
    }
}

bool passes(const Rule& rule, Number left, Number right) {
    switch (rule.test) {
        case Rule::Test::Less: return left < right;
        case Rule::Test::LessEqual: return left <= right;
        case Rule::Test::Equal: return left == right;
        case Rule::Test::NotEqual: return left != right;
        default:
            return std::ranges::any_of(
                rule.set, [&](const Range& range) { return range.low <= left && left <= range.high; });
    }
}

struct Extremes {
    Cell least = INT64_MAX;
    Cell greatest = INT64_MIN;

    void add(Cell cell) {
        least = std::min(least, cell);
        greatest = std::max(greatest, cell);
    }
    void add_cells(const Value& value) {
        for (const Cell cell : value.cells) add(cell);
        for (const Value& item : value.items) add_cells(item);
    }
};

bool has_gaps(const Rule& rule) {
    return rule.test == Rule::Test::NotEqual || rule.set.size() > 1;
}

// A row passes a bound, or a set without gaps, if its least and greatest cells do.
bool row_holds(const Rule& rule, Bindings& bindings) {
    const Value* row = find_sequence(rule.loops.back().sequence, bindings);
    if (row == nullptr || row->cells.empty()) return true;
    const bool on_left = rule.sweep == Rule::Sweep::Left;
    const Number bound = evaluate(on_left ? rule.right : rule.left, bindings);
    if (std::isnan(bound)) return true;
    const auto cell_passes = [&](Cell cell) {
        return on_left ? passes(rule, cell, bound) : passes(rule, bound, cell);
    };
    Extremes extremes;
    extremes.add_cells(*row);
    if (!has_gaps(rule) && cell_passes(extremes.least) && cell_passes(extremes.greatest)) return true;

    std::uint64_t passed = 0;  // a bit for each of the 64 values from the least
    for (std::size_t i = 0; i < row->cells.size(); ++i) {
        const Cell cell = row->cells[i];
        const std::uint64_t offset =
            static_cast<std::uint64_t>(cell) - static_cast<std::uint64_t>(extremes.least);
        const std::uint64_t bit = offset < 64 ? std::uint64_t{1} << offset : 0;
        if ((passed & bit) != 0 || is_gap(rule.loops.back().sequence.type, cell)) continue;
        bindings.index[rule.loops.back().slot] = i;
        if (!cell_passes(cell)) return false;
        passed |= bit;
    }
    return true;
}

bool varies(const Expression& expression) {
    return expression.op == Expression::Op::Every || std::ranges::any_of(expression.operands, varies);
}

// Nearly every rule bounds all of a parameter's cells, or all its rows' lengths, and nearly every input
// obeys. True if that is so here; false says nothing.
bool plainly_holds(const Rule& rule, const Bindings& bindings) {
    using enum Expression::Op;
    const bool on_left = varies(rule.left);
    const Expression& side = on_left ? rule.left : rule.right;
    const Expression& other = on_left ? rule.right : rule.left;
    if (rule.test > Rule::Test::In || has_gaps(rule) || varies(other)) return false;
    const Expression& parameter = rule.loops.front().sequence;
    const Expression* place = side.op == Length ? side.operands.data() : &side;
    while (place->op == Index) place = place->operands.data();
    if (parameter.op != Parameter || place->op != Parameter || place->slot != parameter.slot) return false;

    const Value& value = bindings.parameter(parameter.slot);
    Extremes extremes;
    if (side.op == Index && side.type.is_scalar() && side.type.kind != Kind::Double) {
        extremes.add_cells(value);
    } else if (side.op == Length && parameter.type.is_grid() && side.operands[0].op == Index &&
               side.operands[0].operands[1].op == Every) {
        for (const Value& row : value.items) extremes.add(static_cast<Cell>(row.size()));
    } else {
        return false;
    }
    const Number bound = evaluate(other, bindings);
    return on_left ? passes(rule, extremes.least, bound) && passes(rule, extremes.greatest, bound)
                   : passes(rule, bound, extremes.least) && passes(rule, bound, extremes.greatest);
}

}  // namespace

const Value* find_sequence(const Expression& place, const Bindings& bindings) {
    if (place.op == Expression::Op::Parameter) return &bindings.parameter(place.slot);
    const Value* outer = find_sequence(place.operands[0], bindings);
    const std::size_t index = index_value(place.operands[1], bindings);
    return outer != nullptr && index < outer->items.size() ? &outer->items[index] : nullptr;
}

const Cell* find_cell(const Expression& place, const Bindings& bindings) {
    if (place.op == Expression::Op::Parameter) return &bindings.parameter(place.slot).scalar;
    const Value* outer = find_sequence(place.operands[0], bindings);
    const std::size_t index = index_value(place.operands[1], bindings);
    if (outer == nullptr || index >= outer->cells.size()) return nullptr;
    return is_gap(place.operands[0].type, outer->cells[index]) ? nullptr : &outer->cells[index];
}

Number evaluate(const Expression& expression, const Bindings& bindings) {
    using enum Expression::Op;
    switch (expression.op) {
        case Constant: return expression.constant;
        case Calls: return static_cast<Cell>(bindings.calls);
        case Every: return static_cast<Cell>(bindings.index[expression.slot]);
        case Parameter:
        case Index: {
            const Cell* cell = find_cell(expression, bindings);
            return cell != nullptr ? to_number(expression.type.kind, *cell) : no_number;
        }
        case Length: {
            const Value* sequence = find_sequence(expression.operands[0], bindings);
            return sequence != nullptr ? static_cast<Cell>(length_of(expression.operands[0].type, *sequence))
                                       : 0;
        }
        case Abs: return std::abs(evaluate(expression.operands[0], bindings));
        default: break;
    }
    if (expression.is_aggregate()) return aggregate_value(expression, bindings);
    return arithmetic_value(expression, evaluate(expression.operands[0], bindings),
                            evaluate(expression.operands[1], bindings));
}

bool holds_here(const Rule& rule, const Bindings& bindings) {
    if (rule.precondition != nullptr) {
        const std::optional<Operands> operands = operands_of(rule, bindings);
        return operands ? rule.precondition->holds(*operands) : !rule.loops.empty();
    }
    if (rule.left.type.is_scalar()) {
        const Number left = evaluate(rule.left, bindings);
        const Number right = evaluate(rule.right, bindings);
        return std::isnan(left) || std::isnan(right) ? !rule.loops.empty() : passes(rule, left, right);
    }
    const Value* left = find_sequence(rule.left, bindings);
    if (left == nullptr) return !rule.loops.empty();
    if (rule.test == Rule::Test::InWords)
        return std::ranges::find(rule.words, left->cells) != rule.words.end();
    const Value* right = find_sequence(rule.right, bindings);
    return right == nullptr ? !rule.loops.empty() : (*left == *right) == (rule.test == Rule::Test::Equal);
}

bool holds(const Rule& rule, Bindings& bindings) {
    if (rule.loops.empty()) return holds_here(rule, bindings);
    if (plainly_holds(rule, bindings)) return true;
    const std::span<const Loop> loops = rule.loops;
    if (rule.sweep != Rule::Sweep::None) {
        return for_each_index(loops.first(loops.size() - 1), bindings,
                              [&] { return row_holds(rule, bindings); });
    }
    return for_each_index(loops, bindings, [&] { return holds_here(rule, bindings); });
}

}  // namespace gridjudge
