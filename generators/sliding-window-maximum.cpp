// In a long random window the maximum hardly ever changes. On a slope it leaves at nearly every step.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

std::vector<int> falling(Random& random, int length) {
    std::vector<int> nums = uniform_values(random, length, -10'000, 10'000);
    std::ranges::sort(nums, std::greater{});
    return nums;
}

Input bumpy_slope(Random& random, int size) {
    const int length = length_near(random, size);
    std::vector<int> nums = falling(random, length);
    const int k = any_magnitude(random, length);
    for (int bumps = any_magnitude(random, length); bumps > 0; --bumps) {
        const int from = random.below(length);
        std::swap(nums[from], nums[std::min(length - 1, from + random.between(1, k))]);
    }
    return {nums, k};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("bumpy_slope", bumpy_slope, 3);
    add.worst_case("falling",
                   [](Random& random, int size) { return Input{falling(random, size), (size + 1) / 2}; });
}
