// A target drawn apart from the elements is seldom reached, so this one comes from a choice of signs.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

std::tuple<std::vector<int>, int> signed_sum(Random& random, int size) {
    const int highest = std::min(1000 / size, random.pick({1, 3, 10, 1000}));
    const int minus_percent = random.pick({10, 50, 50, 90});
    std::vector<int> nums(size);
    int target = 0;
    for (int& value : nums) {
        value = random.between(0, highest);
        target += random.percent(minus_percent) ? -value : value;
    }
    return {nums, target};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("signed_sum", signed_sum, 6);
}
