// Points on a small lattice, where squares are common. Random points make next to none.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

using Point = std::vector<int>;

constexpr int largest = 1000;

Calls lattice(Random& random, int size) {
    const int steps = random.between(1, std::min(1 + size / 12, 25));
    const int gap = random.pick({1, largest / steps, random.between(1, largest / steps)});
    const int room = largest - steps * gap;
    const int left = random.pick({0, room, random.between(0, room)});
    const int bottom = random.pick({0, room, random.between(0, room)});

    Calls calls;
    calls.add("DetectSquares");
    for (int i = 0; i < size; ++i) {
        const int x = left + gap * random.between(0, steps);
        const int y = bottom + gap * random.between(0, steps);
        calls.add(i == size - 1 || random.percent(60 * i / size) ? "count" : "add", Point{x, y});
    }
    return calls;
}

// Three corners over and over, which gives the greatest count there is.
Calls most_squares(Random&, int size) {
    const std::array corners{Point{0, largest}, Point{largest, 0}, Point{largest, largest}};
    Calls calls;
    calls.add("DetectSquares");
    for (int i = 1; i < size; ++i) calls.add("add", corners[i % 3]);
    calls.add("count", Point{0, 0});
    return calls;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("lattice", lattice, 4);
    add.worst_case("most_squares", most_squares);
}
