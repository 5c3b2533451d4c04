// A long blind draw can be split whenever its total is even. These have few splits, or none.
#include <numeric>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

// All values but a few are multiples of one step, so the answer hangs on the remainders of those few.
std::vector<int> mostly_multiples(Random& random, int size) {
    const int step = random.pick({2, 3, 4, 5, 10, 25, 33, 50, 100});
    std::vector<int> nums(size);
    for (int& value : nums) value = step * random.between(1, 100 / step);
    const int free_values = std::min(size, random.between(1, 4));
    for (int i = 0; i < free_values; ++i) nums[i] = random.between(1, 100);
    if (std::accumulate(nums.begin(), nums.end(), 0) % 2 == 1) nums[0] += nums[0] == 100 ? -1 : 1;
    random.shuffle(nums);
    return nums;
}

// Even values whose half total is odd: a search must rule out every sum.
std::vector<int> odd_half(Random& random, int size) {
    std::vector<int> nums(size);
    for (int& value : nums) value = 2 * random.between(25, 49);
    if (std::accumulate(nums.begin(), nums.end(), 0) % 4 == 0) nums[0] += 2;
    return nums;
}

// Values so close together that the two groups must be equally long, with an odd number of them.
std::vector<int> nearly_equal(Random& random, int size) {
    std::vector<int> nums(size % 2 == 1 ? size : size - 1, 100);
    for (int i = 0; i < std::ssize(nums) / 8 * 2; ++i) nums[i] = 99;
    random.shuffle(nums);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("mostly_multiples", mostly_multiples, 8);
    add.worst_case("odd_half", odd_half);
    add.worst_case("nearly_equal", nearly_equal);
}
