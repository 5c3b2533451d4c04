// The narrowest majority, against one rival or many, in the orders that mislead a vote.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

constexpr int largest = 1'000'000'000;

std::vector<int> narrow(Random& random, int size, int turn) {
    const int length = length_near(random, size);
    const int reach = random.pick({2, largest});
    const int majority = random.between(-reach, reach);
    std::vector<int> others = uniform_values(random, (length - 1) / 2, -reach, reach);
    if (turn % 2 == 1) std::ranges::fill(others, majority > 0 ? majority - 1 : majority + 1);

    std::vector<int> nums(length, majority);
    const int order = turn / 2 % 4;  // The others come first, last, at every second place, or anywhere.
    for (int i = 0; i < std::ssize(others); ++i) nums[order == 2 ? 2 * i + 1 : i] = others[i];
    if (order == 1) std::ranges::reverse(nums);
    if (order == 3) random.shuffle(nums);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("narrow", narrow, 8);
}
