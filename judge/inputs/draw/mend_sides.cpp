#include <algorithm>
#include <cmath>

#include "inputs/draw/comparisons.h"
#include "rules/conditional.h"

namespace gridjudge {
namespace {

// What the comparison leaves to `side`, where that is the whole of one of its sides.
void narrow_side(const Rule& rule, const Expression& side, const Bindings& bindings, bool among_neighbours,
                 Range& range) {
    const bool on_left = same_expression(rule.left, side);
    if (rule.test > Rule::Test::Equal || (!on_left && !same_expression(rule.right, side))) return;
    const Expression& other = on_left ? rule.right : rule.left;
    const Number bound = evaluate(other, bindings);
    const bool neighbour =
        other.is_place() && side.is_place() && root_parameter(other) == root_parameter(side);
    if (std::isnan(bound) || (neighbour && !among_neighbours)) return;
    const Number gap = rule.test == Rule::Test::Less ? 1 : 0;
    if (on_left || rule.test == Rule::Test::Equal) range.high = std::min(range.high, bound - gap);
    if (!on_left || rule.test == Rule::Test::Equal) range.low = std::max(range.low, bound + gap);
}

// The values of `within` that this rule, and each other that applies here, leave to one of its sides.
Range range_left_to(const Workpiece& piece, const Rule& broken, const Expression& side, Range within,
                    bool among_neighbours) {
    narrow_side(broken, side, piece.bindings, among_neighbours, within);
    for (const Rule& rule : piece.model.scope().rules) {
        const Conditional* conditional = conditional_of(rule);
        const Rule& part = conditional != nullptr ? conditional->consequence : rule;
        if (rule.loops.size() <= broken.loops.size() && part.left.type.is_scalar() &&
            (conditional == nullptr || conditional->applies(piece.bindings)))
            narrow_side(part, side, piece.bindings, among_neighbours, within);
    }
    return within;
}

bool redraw_side(Workpiece& piece, const Rule& rule, const Expression& side, bool among_neighbours) {
    Cell* cell = may_change(side, piece.bindings) ? piece.cell_at(side) : nullptr;
    if (cell == nullptr) return false;
    const Domain whole = piece.domain_at(side);
    if (whole.empty()) return false;
    const Kind kind = side.type.kind;
    const Range ends{to_number(kind, whole.at(0)), to_number(kind, whole.at(whole.last()))};
    const Domain left(kind, range_left_to(piece, rule, side, ends, among_neighbours), rule.set);
    if (left.empty()) return false;
    const Cell before = std::exchange(*cell, draw_cell(piece.random, left, 8));
    if (whole.contains(*cell) && holds_here(rule, piece.bindings)) return true;
    *cell = before;
    return false;
}

}  // namespace

bool resize_row(Workpiece& piece, const Rule& rule, Style style) {
    constexpr Number longest = 100'000;
    for (const Expression* side : {&rule.right, &rule.left}) {
        if (side->op != Expression::Op::Length) continue;
        const Expression& place = side->operands[0];
        if (place.op != Expression::Op::Index || !place.type.is_flat() || place.type.traits().has_gaps ||
            !may_change(place, piece.bindings))
            continue;
        auto* row = const_cast<Value*>(find_sequence(place, piece.bindings));
        const Range range = range_left_to(piece, rule, *side, {0, longest}, true);
        if (row == nullptr || range.low > range.high) continue;
        const auto size = static_cast<std::size_t>(std::clamp<Number>(row->size(), range.low, range.high));
        piece.bindings.spend(size);
        while (row->cells.size() < size) {
            const Domain domain = piece.model.domain(piece.ranges, root_parameter(place), row->cells.size());
            if (domain.empty()) return false;
            const bool repeats = style == Style::Equal && !row->cells.empty();
            row->cells.push_back(repeats
                                     ? domain.at(domain.index_from(to_number(domain.kind(), row->cells[0])))
                                     : draw_cell(piece.random, domain, 8));
        }
        row->cells.resize(size);
        if (holds_here(rule, piece.bindings)) return true;
    }
    return false;
}

bool redraw_within_bounds(Workpiece& piece, const Rule& rule) {
    const bool only_constants = rule.test == Rule::Test::In;
    return std::ranges::any_of(std::array{true, false}, [&](bool among_neighbours) {
        return (!only_constants && redraw_side(piece, rule, rule.right, among_neighbours)) ||
               redraw_side(piece, rule, rule.left, among_neighbours);
    });
}

}  // namespace gridjudge
