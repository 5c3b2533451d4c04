// Any number of copies, and the longest walks for solutions that follow the values as indices.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

std::vector<int> shuffled_values(Random& random, int n) {
    std::vector<int> values(n);
    for (int i = 0; i < n; ++i) values[i] = i + 1;
    random.shuffle(values);
    return values;
}

std::vector<int> copies(Random& random, int size) {
    const int n = random.between(1, std::max(1, size - 1));
    std::vector<int> nums = shuffled_values(random, n);
    const int repeated = nums[0];
    std::fill_n(nums.begin(), random.one_in(2) ? 1 : random.between(1, n), repeated);
    nums.push_back(repeated);
    random.shuffle(nums);
    return nums;
}

// A search for a repeat from the left sees every other value first.
std::vector<int> pair_last(Random& random, int size) {
    std::vector<int> nums = shuffled_values(random, std::max(1, size - 1));
    nums.push_back(nums.back());
    return nums;
}

// The walk from index 0 visits every index, then returns to its start, its middle or its end.
std::vector<int> long_walk(Random& random, int size, int turn) {
    const int n = std::max(1, size - 1);
    const std::vector<int> order = shuffled_values(random, n);
    std::vector<int> nums(n + 1);
    int at = 0;
    for (const int following : order) {
        nums[at] = following;
        at = following;
    }
    nums[at] = order[(n - 1) * (turn % 3) / 2];
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("copies", copies, 3);
    add.worst_case("pair_last", pair_last);
    add.worst_case("long_walk", long_walk, 3);
}
