// The longest arrays with the missing number at each end and in between, shuffled and in order.
#include <numeric>
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

std::vector<int> all_but_one(Random& random, int size, int turn) {
    std::vector<int> nums(size + 1);
    std::iota(nums.begin(), nums.end(), 0);
    const int missing[] = {size, 0, size - 1, random.between(0, size)};
    nums.erase(nums.begin() + missing[turn % 4]);
    if (turn / 4 % 2 == 0) random.shuffle(nums);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.worst_case("all_but_one", all_but_one, 8);
}
