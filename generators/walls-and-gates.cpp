// Floor plans with few gates, so that distances are long.
#include <limits>

#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

constexpr Label gate = 2;

v1::Grid<int> to_rooms(const Pattern& plan) {
    return shapes::to_grid(plan, {-1, std::numeric_limits<int>::max(), 0});
}

v1::Grid<int> floor_plan(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    Pattern plan = any_map(random, sides);
    for (int gates = random.pick({1, 2, 3, size}); gates > 0; --gates)
        plan.at(figure_cell(plan, random)) = gate;
    return to_rooms(plan);
}

v1::Grid<int> one_far_gate(Random& /*random*/, int size, int turn) {
    Pattern plan = hard_map(size, turn);
    plan.at(shapes::farthest(plan, shapes::first_cell(plan, 1))) = gate;
    return to_rooms(plan);
}

v1::Grid<int> many_gates(Random& /*random*/, int size) {
    return to_rooms(shapes::paint(size, size, [](int r, int c) { return 1 + (r + c) % 2; }));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("floor_plan", floor_plan, 8);
    add.worst_case("one_far_gate", one_far_gate, hard_map_count);
    add.worst_case("many_gates", many_gates);
}
