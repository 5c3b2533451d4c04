// Blind draws of many meetings always clash, so these have no clash or just one.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{0, 1'000'000, 1};

// A meeting runs one unit into the next: by turns the last pair, the first, or any.
Intervals one_clash(Random& random, int size, int turn) {
    Intervals rows = apart(random, std::max(2, size), bounds, 0);
    const int last = std::ssize(rows) - 2;
    const std::array places{last, 0, random.between(0, last)};
    const int at = places[turn / 3 % 3];
    rows[at][1] = rows[at + 1][0] + 1;
    return reordered(random, rows, turn);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.worst_case(
        "apart",
        [](Random& random, int size, int turn) {
            return reordered(random, apart(random, size, bounds, 0), turn);
        },
        3);
    add.random("one_clash", one_clash, 9);
}
