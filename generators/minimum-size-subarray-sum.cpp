// Targets at or beside the sum of a stretch, so that windows of every length are needed.
#include <numeric>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<int, std::vector<int>>;

Input near_a_sum(Random& random, int size) {
    const int length = length_near(random, size);
    const std::vector<int> nums = uniform_values(random, length, 1, any_magnitude(random, 10'000));
    const int width = any_magnitude(random, length);
    const auto start = nums.begin() + random.between(0, length - width);
    const int target = std::accumulate(start, start + width, random.between(-1, 1));
    return {std::clamp(target, 1, 1'000'000'000), nums};
}

// The target is the whole sum, one more, or half of it, by turns.
Input wide(Random& random, int size, int turn) {
    const std::vector<int> nums = uniform_values(random, size, 9'000, 9'999);
    const int total = std::accumulate(nums.begin(), nums.end(), 0);
    return {turn % 3 == 2 ? total / 2 : total + turn % 3, nums};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_a_sum", near_a_sum, 3);
    add.worst_case("wide", wide, 3);
}
