// Random values overflow within a few elements. These are 1 and -1, with as many larger factors as fit.
#include <climits>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

// The turns go through no zero, one zero, no zero and two zeros.
std::vector<int> few_factors(Random& random, int size, int turn) {
    std::vector<int> nums(std::max(2, size));
    const int negative_share = random.pick({0, 50, 100});
    for (int& value : nums) value = random.percent(negative_share) ? -1 : 1;
    const int largest_factor = random.between(2, 30);
    int room = INT_MAX;
    for (int& value : nums) {
        if (room < 2) break;
        const int factor = random.between(2, std::min(room, largest_factor));
        value *= factor;
        room /= factor;
    }
    if (turn % 2 == 1) nums.back() = 0;
    if (turn % 4 == 3) nums.front() = 0;
    random.shuffle(nums);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("few_factors", few_factors, 6);
}
