// Sums of versions overflow only if `n` and `bad` are both large, so these put them at and near the limit.
#include "gridjudge/v1.h"

#include <limits>

using gridjudge::v1::Random;

void generators(gridjudge::v1::Generators& add) {
    add.worst_case(
        "most_versions",
        [](Random& random, int, int turn) {
            const int n = std::numeric_limits<int>::max() - turn / 4 % 2;
            const int bad[] = {n, 1, n - 1, random.between(n / 2, n)};
            return std::tuple{n, bad[turn % 4]};
        },
        8);
}
