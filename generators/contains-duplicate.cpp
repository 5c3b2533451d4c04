// Distinct values, and the same with a single repeat at a telling place.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

std::vector<int> at_most_one_repeat(Random& random, int size, int turn) {
    const int reach = random.pick({size, 1'000'000'000});
    std::vector<int> nums = rising_values(random, size, -reach, reach);
    if (turn % 8 < 6) random.shuffle(nums);
    switch (turn % 4) {
        case 0: break;
        case 1: nums.back() = nums.front(); break;
        case 2: nums.back() = nums[std::max(0, size - 2)]; break;
        default: {
            const int repeated = random.pick(nums);
            nums[random.below(size)] = repeated;
        }
    }
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("at_most_one_repeat", at_most_one_repeat, 8);
}
