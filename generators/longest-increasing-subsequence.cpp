// In blind draws, neighbours in a best subsequence are near each other. Here they are far apart.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

constexpr int largest = 10'000;

// A rising run, cut in two by a stretch of values that extend neither part.
std::vector<int> interrupted_run(Random& random, int size, int turn) {
    const int rising = std::min(size, random.between(2, std::max(2, size / 8)));
    const int first = random.between(-largest / 2, largest / 2);
    std::vector<int> nums(rising);
    for (int i = 0; i < rising; ++i) nums[i] = first + i;
    const int filler = turn % 2 == 0 ? largest : -largest;
    nums.insert(nums.begin() + rising / 2, size - rising, filler);
    return nums;
}

// A few rising runs, shuffled into each other.
std::vector<int> woven_runs(Random& random, int size) {
    std::vector<int> runs(random.between(2, 5));
    for (int& value : runs) value = random.between(-size, size);
    std::vector<int> nums(size);
    for (int& value : nums) {
        int& run = runs[random.below(runs.size())];
        run += random.between(0, 2);
        value = run;
    }
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("interrupted_run", interrupted_run, 2);
    add.random("woven_runs", woven_runs, 2);
}
