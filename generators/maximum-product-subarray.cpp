// Long blind draws overflow, so these spread a few larger factors among ones and minus ones.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

constexpr long long largest_product = 2'147'483'647;

// Appends `length` non-zero values whose product is at most `limit` in magnitude.
void add_run(std::vector<int>& nums, Random& random, int length, long long limit) {
    const int negative_percent = random.pick({0, 10, 50, 100});
    const int largest_factor = random.pick({2, 3, 10, 10});
    std::vector<int> run(length, 1);
    for (int& value : run) {
        const int factor = random.between(2, largest_factor);
        if (factor <= limit) {
            value = factor;
            limit /= factor;
        }
        if (random.percent(negative_percent)) value = -value;
    }
    random.shuffle(run);
    nums.insert(nums.end(), run.begin(), run.end());
}

std::vector<int> runs_between_zeros(Random& random, int size) {
    const int longest = random.between(1, random.one_in(2) ? size : std::min(size, 12));
    std::vector<int> nums;
    while (std::ssize(nums) < size) {
        const int length = random.between(0, longest);
        add_run(nums, random, length, random.between(1LL, largest_product));
        nums.push_back(0);
    }
    nums.resize(size);
    return nums;
}

std::vector<int> one_run(Random& random, int size) {
    std::vector<int> nums;
    add_run(nums, random, size, largest_product);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("runs_between_zeros", runs_between_zeros, 4);
    add.worst_case("one_run", one_run, 6);
}
