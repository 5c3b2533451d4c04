// Runs of consecutive values, which random draws from a wide range never make.
#include <numeric>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

constexpr int largest = 1'000'000'000;

// Runs with one value missing between them, and repeats, around zero or at an end of the range.
std::vector<int> runs(Random& random, int size) {
    std::vector<int> nums(length_near(random, size));
    const int span = 2 * std::ssize(nums);
    const int usual_run = 1 + any_magnitude(random, size);
    const int repeats = random.pick({0, 10, 50});
    int value = random.pick({-largest, -span / 4, largest - span});
    for (int& element : nums) {
        element = value;
        if (!random.percent(repeats)) value += random.one_in(usual_run) ? 2 : 1;
    }
    random.shuffle(nums);
    return nums;
}

// One run. On odd turns half of the array is copies of its least value.
std::vector<int> one_run(Random& random, int size, int turn) {
    std::vector<int> nums(size, -size / 2);
    std::iota(nums.begin() + (turn % 2 == 0 ? 0 : size / 2), nums.end(), -size / 2);
    random.shuffle(nums);
    return nums;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("runs", runs, 3);
    add.worst_case("one_run", one_run, 2);
}
