#include <algorithm>
#include <cmath>

#include "inputs/draw/comparisons.h"

namespace gridjudge {
namespace {

// The cells that an expression reads, with a random element standing for each aggregate.
void gather_places(Workpiece& piece, const Expression& expression, std::vector<const Expression*>& places,
                   std::vector<Number>& wishes) {
    Bindings& bindings = piece.bindings;
    if (expression.op == Expression::Op::Length) return;
    if (expression.is_place()) {
        if (may_change(expression, bindings)) places.push_back(&expression);
        return;
    }
    for (const Loop& loop : expression.loops) {
        const Value* sequence = find_sequence(loop.sequence, bindings);
        bindings.index[loop.slot] =
            sequence == nullptr || sequence->size() == 0 ? 0 : piece.random.below(sequence->size());
    }
    if (expression.op == Expression::Op::Count) wishes.push_back(evaluate(expression.operands[1], bindings));
    for (const Expression& operand : expression.operands) gather_places(piece, operand, places, wishes);
}

// Empty for a scalar argument.
std::vector<std::size_t> indices_of(const Expression& place, const Bindings& bindings) {
    if (place.op == Expression::Op::Parameter) return {};
    std::vector<std::size_t> indices = indices_of(place.operands[0], bindings);
    indices.push_back(index_value(place.operands[1], bindings));
    return indices;
}

// Of neighbours in one parameter, the later one: the earlier has been mended against the one before it.
const Expression* later_neighbour(const std::vector<const Expression*>& places, const Bindings& bindings) {
    const auto shares_root = [&](const Expression* place) {
        return root_parameter(*place) == root_parameter(*places.front());
    };
    if (!std::ranges::all_of(places, shares_root)) return nullptr;
    return std::ranges::max(places, {},
                            [&](const Expression* place) { return indices_of(*place, bindings); });
}

}  // namespace

bool mend_comparison(Workpiece& piece, const Rule& rule) {
    Bindings& bindings = piece.bindings;
    Random& random = piece.random;
    const auto gap = [&] { return evaluate(rule.left, bindings) - evaluate(rule.right, bindings); };
    const auto loop_positions = bindings.index;
    for (int attempt = 0; attempt < 60; ++attempt) {
        bindings.spend(8);
        std::vector<const Expression*> places;
        std::vector<Number> wishes;
        gather_places(piece, rule.left, places, wishes);
        gather_places(piece, rule.right, places, wishes);
        if (places.empty()) return false;
        const bool onwards = !rule.loops.empty() && places.size() > 1 && attempt < 20;
        const Expression* later = onwards ? later_neighbour(places, bindings) : nullptr;
        const Expression& place = later != nullptr ? *later : *random.pick(places);
        const Domain domain = piece.domain_at(place);
        Cell* cell = piece.cell_at(place);
        bindings.index = loop_positions;
        if (cell == nullptr || domain.empty()) continue;

        const Cell before = *cell;
        const Number gap_before = gap();
        const Number now = to_number(place.type.kind, before);
        const Number beyond =
            random.one_in(2) ? 0 : std::copysign(static_cast<Number>(random.below(4)), gap_before);
        wishes.insert(wishes.end(), {now - gap_before - beyond, now + gap_before + beyond});
        if (!rule.set.empty()) wishes.assign(1, random.pick(rule.set).low);
        const Number wish = random.pick(wishes);
        *cell = std::abs(wish) < 9e18L ? to_cell(place.type.kind, wish) : before;
        const bool steered = later != nullptr && rule.test < Rule::Test::NotEqual;
        if (!domain.contains(*cell) || random.one_in(steered ? 5 : 2)) *cell = draw_cell(random, domain, 8);
        if (holds_here(rule, bindings)) return true;
        if (rule.test < Rule::Test::NotEqual && !(std::abs(gap()) <= std::abs(gap_before))) *cell = before;
    }
    return false;
}

}  // namespace gridjudge
