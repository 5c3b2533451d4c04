// A long random array hits any target within reach exactly. These leave gaps between the sums.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

// The values are multiples of an odd step, and the target is less than half a step from one of their sums.
// On odd turns one value is then moved by one, so that only triples with it are nearest.
std::tuple<std::vector<int>, int> near_miss(Random& random, int size, int turn) {
    const int slack = random.between(2, 12);
    const int step = 2 * slack + 1;
    const int length = length_near(random, size, 3);
    std::vector<int> nums = uniform_values(random, length, -999 / step, 999 / step);
    for (int& value : nums) value *= step;
    const int side = random.pick({-1, 1});
    const int target = nums[0] + nums[1] + nums[2] + side * random.between(1, slack - 1);
    if (turn % 2 == 1) nums[0] += side;
    random.shuffle(nums);
    return {nums, target};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_miss", near_miss, 6);
}
