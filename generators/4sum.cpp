// Targets that four of the values add up to, exactly or only modulo 2^32.
#include <cstdlib>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 1'000'000'000;

// The values are a few multiples of one step, so that many quadruples share a sum.
Input reachable(Random& random, int size) {
    const int length = length_near(random, size);
    const int reach = any_magnitude(random, length + 1);
    const int step = random.pick({1, 1, largest / reach});
    std::vector<int> nums = uniform_values(random, length, -reach, reach);
    for (int& value : nums) value *= step;
    long long sum = 0;
    for (int i = 0; i < std::min(length, 4); ++i) sum += nums[i];
    random.shuffle(nums);
    return {nums, std::abs(sum) <= largest ? static_cast<int>(sum) : 0};
}

Input wrapped(Random& random, int size) {
    const int sign = random.pick({-1, 1});
    const int length = length_near(random, size);
    const int spread = random.pick({0, 5, largest / 10});
    std::vector<int> nums = uniform_values(random, length, largest - spread, largest);
    for (int& value : nums) value *= sign;
    long long sum = 0;
    for (int i = 0; i < 4; ++i) sum += nums[i % length];
    random.shuffle(nums);
    return {nums, static_cast<int>(sum)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("reachable", reachable, 4);
    add.random("wrapped", wrapped, 2);
    add.worst_case("all_alike", [](Random&, int size) { return Input{std::vector<int>(size, 2), 8}; });
}
