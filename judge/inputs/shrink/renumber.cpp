#include "inputs/shrink/renumber.h"

#include <algorithm>

#include "inputs/model/mending.h"

namespace gridjudge {
namespace {

bool reads_argument(const Expression& expression, std::size_t parameter) {
    if (expression.op == Expression::Op::Parameter) return expression.slot == parameter;
    return std::ranges::any_of(expression.operands,
                               [&](const Expression& operand) { return reads_argument(operand, parameter); });
}

void keep_where(Value& sequence, const std::function<bool(std::size_t)>& keep) {
    const auto filter = [&](auto& list) {
        std::size_t position = 0;
        std::erase_if(list, [&](const auto&) { return !keep(position++); });
    };
    filter(sequence.cells);
    filter(sequence.items);
}

// A cell is taken for a node where the last node is the most that it may be.
void renumber_cells(const Model& model, const std::vector<Range>& ranges, std::size_t parameter,
                    const Renumbering& renumbering, Value& value) {
    const Cell end = renumbering.first + std::ssize(renumbering.numbers);
    const auto renumber = [&](Cell& cell, std::optional<std::size_t> column) {
        const Domain domain = model.domain(ranges, parameter, column);
        if (cell >= renumbering.first && cell < end && !domain.empty() && domain.at(domain.last()) == end - 1)
            cell = renumbering.numbers[cell - renumbering.first];
    };
    if (model.scope().parameters[parameter].is_scalar()) renumber(value.scalar, {});
    for (std::size_t i = 0; i < value.cells.size(); ++i) renumber(value.cells[i], i);
    for (Value& row : value.items) renumber_cells(model, ranges, parameter, renumbering, row);
}

// What each unknown may be, given the sizes alone.
std::vector<Range> ranges_at_size(const Model& model, const Rule& rule, const Value& input) {
    std::vector<Range> ranges = model.ranges();
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        const Type& type = model.scope().parameters[i];
        if (type.is_scalar() && !reads_argument(rule.right, i)) continue;
        const auto size = static_cast<Number>(
            type.is_scalar() ? input.items[i].scalar : static_cast<Cell>(length_of(type, input.items[i])));
        ranges[model.unknown_at(i, 0)] = {size, size};
    }
    narrow(model.relations(), ranges);
    return ranges;
}

}  // namespace

std::vector<const Rule*> numbering_rules(const Scope& scope) {
    std::vector<const Rule*> rules;
    for (const Rule& rule : scope.rules) {
        if (rule.precondition == nullptr || rule.precondition->cut == nullptr ||
            rule.left.op != Expression::Op::Parameter)
            continue;
        if (std::ranges::none_of(rules,
                                 [&](const Rule* known) { return known->left.slot == rule.left.slot; }))
            rules.push_back(&rule);
    }
    return rules;
}

std::size_t count_numbered(const Rule& rule, const Value& input) {
    const Bindings bindings{.own = input.items};
    return rule.precondition->numbered(*operands_of(rule, bindings));
}

bool cut_numbered(const Model& model, const Rule& rule, bool merge, std::size_t first, std::size_t last,
                  Value& input) {
    const std::vector<Range> ranges = ranges_at_size(model, rule, input);
    std::optional<Renumbering> cut;
    if (!change_operands(rule, {.own = input.items}, [&](Operands& x) {
            return (cut = rule.precondition->cut(x, model.scope().rules, merge, first, last)).has_value();
        }))
        return false;
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        const Type& type = model.scope().parameters[i];
        Value& other = input.items[i];
        if (i == rule.left.slot || type.traits().shaping != nullptr) continue;
        if (type.is_scalar() && reads_argument(rule.right, i)) {
            other.scalar -= static_cast<Cell>(last - first);
            continue;
        }
        const bool tied = type.is_sequence() && model.unknowns()[model.unknown_at(i, 0)].related;
        if (tied && other.size() == cut->numbers.size()) {
            keep_where(other, [&](std::size_t node) { return node < first || node >= last; });
        } else if (tied && other.size() == cut->kept.size()) {
            keep_where(other, [&](std::size_t row) -> bool { return cut->kept[row]; });
        }
        if (type.leaf().traits().integer) renumber_cells(model, ranges, i, *cut, other);
    }
    return true;
}

}  // namespace gridjudge
