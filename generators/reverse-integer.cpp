// Blind numbers seldom reverse to near the limit, so these start from the answer.
#include <limits>
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

constexpr long long greatest = std::numeric_limits<int>::max();

// A number whose reverse is within about `reach` of a limit, on either side.
int near_limit(Random& random, long long reach) {
    for (;;) {
        std::string text = std::to_string(greatest + random.between(-reach, reach));
        std::ranges::reverse(text);
        const long long x = std::stoll(text);
        if (x <= greatest) return static_cast<int>(random.one_in(2) ? x : -x);
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_limit", [](Random& random, int) {
        return near_limit(random, random.pick({20, 1000, 100'000, 100'000'000}));
    });
}
