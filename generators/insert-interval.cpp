// The new interval starts and ends on or beside the ends of the others.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{0, 100'000, 0};

using Input = std::tuple<Intervals, std::vector<int>>;

Input near_ends(Random& random, int size, int turn) {
    const Intervals rows = apart(random, size, bounds, random.between(1, 3));
    const int one = near_an_end(random, rows, bounds);
    const int other =
        turn % 2 == 0 ? near_an_end(random, rows, bounds) : std::min(bounds.high, one + random.below(4));
    return {rows, {std::min(one, other), std::max(one, other)}};
}

// By turns, the new interval covers all the others, comes before them, and comes after them.
Input extremes(Random& random, int size, int turn) {
    const Intervals rows = apart(random, size, {bounds.low + 1, bounds.high - 1, 0}, 1);
    return {rows, {turn % 3 == 2 ? bounds.high : bounds.low, turn % 3 == 1 ? bounds.low : bounds.high}};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_ends", near_ends, 8);
    add.worst_case("extremes", extremes, 3);
}
