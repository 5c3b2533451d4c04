// Arrays drawn apart seldom interleave, so these deal one sorted array out to both.
#include "gridjudge/v1.h"
#include "sorted/sorted.h"

namespace {

using gridjudge::v1::Random;
namespace sorted = gridjudge::sorted;
using Input = std::tuple<std::vector<int>, std::vector<int>>;

constexpr int largest = 1'000'000;

// The first array gets the least values, the greatest, or any.
Input dealt(Random& random, int m, int n, int turn) {
    const std::vector<int> all = sorted::values(random, m + n, largest);
    std::vector<int> owner(m + n, 1);
    std::fill_n(owner.begin(), m, 0);
    if (turn % 4 == 1) std::ranges::reverse(owner);
    if (turn % 4 > 1) random.shuffle(owner);
    Input input;
    auto& [nums1, nums2] = input;
    for (int i = 0; i < m + n; ++i) (owner[i] == 0 ? nums1 : nums2).push_back(all[i]);
    return input;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "dealt",
        [](Random& random, int size, int turn) {
            const int m = random.between(0, size);
            const int n = random.between(m == 0 ? 1 : 0, size);
            return dealt(random, m, n, turn);
        },
        4);
    add.worst_case(
        "longest", [](Random& random, int size, int turn) { return dealt(random, size, size, turn); }, 4);
}
