// A blind k usually cuts through a tie. Here the chosen values have more copies than the rest, often just
// one.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 10'000;
constexpr int most_values = 2 * largest + 1;

// At most `length` elements of `distinct` values, of which `k` have more than a common number of copies.
Input top_of(Random& random, int length, int distinct, int k) {
    const int reach = random.one_in(2) ? largest : std::min(distinct, largest);
    std::vector<int> values = rising_values(random, distinct, -reach, reach);
    random.shuffle(values);
    const int common = (length - k) / distinct;
    std::vector<int> nums;
    for (int i = 0; i < distinct; ++i) {
        const int shortfall = random.one_in(2) ? 0 : random.between(0, std::max(0, common - 1));
        nums.insert(nums.end(), i < k ? common + 1 : common - shortfall, values[i]);
    }
    while (std::ssize(nums) < length) nums.push_back(values[random.below(k)]);
    if (!random.one_in(4)) random.shuffle(nums);
    return {nums, k};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "clear_top",
        [](Random& random, int size) {
            const int length = length_near(random, size);
            const int distinct = std::min({1 + any_magnitude(random, length), length, most_values});
            return top_of(random, length, distinct, random.between(1, distinct));
        },
        4);
    add.worst_case(
        "most_values",
        [](Random& random, int size, int turn) {
            const int distinct = std::min((size + 1) / 2, most_values);
            return top_of(random, size, distinct,
                          turn % 3 == 0   ? (distinct + 1) / 2
                          : turn % 3 == 1 ? distinct
                                          : 1);
        },
        3);
}
