// A k that some stretch adds up to, among values narrow enough that many others do too.
#include <numeric>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

Input sum_of_a_stretch(Random& random, int size) {
    const int length = length_near(random, size);
    const int reach = any_magnitude(random, 1000);
    const int low = random.pick({-reach, -reach, 0});
    const int high = low < 0 && random.one_in(4) ? 0 : reach;
    const std::vector<int> nums = uniform_values(random, length, low, high);
    const int width = any_magnitude(random, length);
    const auto start = nums.begin() + random.between(0, length - width);
    return {nums, std::clamp(std::accumulate(start, start + width, 0), -10'000'000, 10'000'000)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("sum_of_a_stretch", sum_of_a_stretch, 4);
    add.worst_case("every_stretch_counts",
                   [](Random&, int size) { return Input{std::vector<int>(size), 0}; });
}
