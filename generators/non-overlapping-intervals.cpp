// Of many blind intervals only a few can stay, so these are also short or apart.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{-50'000, 50'000, 1};

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("scattered", [](Random& random, int size) { return scattered(random, size, bounds); }, 3);
    add.worst_case(
        "apart",
        [](Random& random, int size, int turn) {
            return reordered(random, apart(random, size, bounds, 0), turn);
        },
        2);
    add.worst_case(
        "nested",
        [](Random& random, int size, int turn) { return reordered(random, nested(size, bounds), turn); }, 1);
    add.worst_case(
        "sliding",
        [](Random& random, int size, int turn) {
            return reordered(random, sliding(size, bounds, bounds.width() / 3), turn);
        },
        1);
}
