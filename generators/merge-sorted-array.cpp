// Two sorted arrays over the same values, with room for the second behind the first.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

std::tuple<std::vector<int>, int, std::vector<int>, int> two_runs(Random& random, int size) {
    const int total = length_near(random, size);
    const int m = random.between(0, total), n = total - m;
    const int reach = random.pick({2, total, 1'000'000'000});
    std::vector<int> nums1 = uniform_values(random, m, -reach, reach);
    std::vector<int> nums2 = uniform_values(random, n, -reach, reach);
    std::ranges::sort(nums1);
    std::ranges::sort(nums2);
    nums1.resize(total);
    return {nums1, m, nums2, n};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("two_runs", two_runs, 8);
}
