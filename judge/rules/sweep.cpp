#include "rules/sweep.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {
namespace {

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

// Unlike uses_index, this sees the value that `count` looks for.
bool varies_with(const Expression& expression, std::size_t slot) {
    if (expression.op == Expression::Op::Every) return expression.slot == slot;
    return std::ranges::any_of(std::span(expression.operands).subspan(expression.is_aggregate() ? 1 : 0),
                               [&](const Expression& part) { return varies_with(part, slot); });
}

// Whether every value of `side` is a cell somewhere in the loop's sequence, or the length of one of its rows.
bool is_swept(const Expression& side, const Loop& loop) {
    using enum Expression::Op;
    if (side.op == Length) {
        const Expression& row = side.operands[0];
        return !row.type.traits().has_gaps &&
               same_expression(row, element_of(loop.sequence, {.op = Every, .slot = loop.slot}));
    }
    if (!side.type.is_scalar() || side.type.kind == Kind::Double) return false;
    for (const Expression* place = &side; place->op == Index; place = place->operands.data()) {
        if (same_expression(place->operands[0], loop.sequence)) return true;
    }
    return false;
}

template <class Test>
bool all_cells(const Type& type, const Value& value, const Test& test) {
    for (const Cell cell : value.cells) {
        if (!is_gap(type, cell) && !test(cell)) return false;
    }
    return std::ranges::all_of(value.items,
                               [&](const Value& item) { return all_cells(type.element(), item, test); });
}

}  // namespace

std::optional<Sweep> plan_sweep(const Rule& rule) {
    if (rule.test > Rule::Test::In) return std::nullopt;
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
        for (const bool on_left : {true, false}) {
            const auto moves_bound = [&](const Loop& inner) {
                return varies_with(on_left ? rule.right : rule.left, inner.slot);
            };
            if (is_swept(on_left ? rule.left : rule.right, rule.loops[loop]) &&
                std::ranges::none_of(std::span(rule.loops).subspan(loop), moves_bound))
                return Sweep{loop, on_left};
        }
    }
    return std::nullopt;
}

bool sweep_passes(const Rule& rule, const Bindings& bindings) {
    const auto [loop, on_left] = *rule.sweep;
    const Expression& place = rule.loops[loop].sequence;
    const Value* sequence = find_sequence(place, bindings);
    const Number bound = evaluate(on_left ? rule.right : rule.left, bindings);
    if (sequence == nullptr || std::isnan(bound)) return true;
    bindings.spend(sequence->size() / 2);
    const auto cell_passes = [&, left = on_left](Cell cell) {
        return left ? passes(rule, cell, bound) : passes(rule, bound, cell);
    };

    const bool lengths = (on_left ? rule.left : rule.right).op == Expression::Op::Length;
    Extremes extremes;
    if (lengths) {
        for (const Value& row : sequence->items) extremes.add(static_cast<Cell>(row.size()));
    } else {
        extremes.add_cells(*sequence);
    }
    // A bound, or a set of one range, passes whatever lies between two values that it passes.
    const bool one_range = rule.test != Rule::Test::NotEqual && rule.set.size() <= 1;
    if (one_range && cell_passes(extremes.least) && cell_passes(extremes.greatest)) return true;

    std::uint64_t passed = 0;  // a bit for each of the 64 values from the least
    return !lengths && all_cells(place.type, *sequence, [&](Cell cell) {
        const std::uint64_t offset =
            static_cast<std::uint64_t>(cell) - static_cast<std::uint64_t>(extremes.least);
        const std::uint64_t bit = offset < 64 ? std::uint64_t{1} << offset : 0;
        if ((passed & bit) == 0 && !cell_passes(cell)) return false;
        passed |= bit;
        return true;
    });
}

}  // namespace gridjudge
