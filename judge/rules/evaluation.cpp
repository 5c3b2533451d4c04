#include "rules/evaluation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "rules/precondition.h"
#include "rules/sweep.h"

namespace gridjudge {
namespace {

constexpr Number no_number = std::numeric_limits<Number>::quiet_NaN();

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

}  // namespace

std::size_t index_value(const Expression& index, const Bindings& bindings) {
    if (index.op == Expression::Op::Every) return bindings.index[index.slot];
    const auto number = static_cast<double>(evaluate(index, bindings));
    return number >= 0 && number < 1e15 ? static_cast<std::size_t>(number) : SIZE_MAX;
}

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

bool holds_here(const Rule& rule, const Bindings& bindings) {
    if (rule.precondition != nullptr) {
        if (rule.follows_calls) return true;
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
    const std::span<const Loop> loops = rule.loops;
    const std::size_t outer = rule.sweep ? rule.sweep->loop : 0;
    return for_each_index(loops.first(outer), bindings, [&] {
        return (rule.sweep && sweep_passes(rule, bindings)) ||
               for_each_index(loops.subspan(outer), bindings, [&] { return holds_here(rule, bindings); });
    });
}

}  // namespace gridjudge
