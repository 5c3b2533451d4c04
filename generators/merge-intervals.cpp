// Many blind intervals merge into one, so these keep them short or apart.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{0, 10'000, 0};

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("scattered", [](Random& random, int size) { return scattered(random, size, bounds); }, 4);
    add.worst_case(
        "apart",
        [](Random& random, int size, int turn) {
            return reordered(random, apart(random, size, bounds, 1), turn);
        },
        3);
    add.worst_case(
        "chain",
        [](Random& random, int size, int turn) {
            return reordered(random, sliding(size, {0, size, 0}, 1), turn);
        },
        3);
    add.worst_case(
        "nested",
        [](Random& random, int size, int turn) { return reordered(random, nested(size, bounds), turn); }, 2);
}
