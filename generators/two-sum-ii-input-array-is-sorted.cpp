// A long array repeats most values, so these plant one pair among values that make no other.
#include <set>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 1000;

Input planted(Random& random, int size) {
    const int length = length_near(random, size, 2);
    const int reach = random.one_in(2) ? largest : std::min(length + 2, largest);
    const int target = random.between(-reach, reach);
    const int first = random.one_in(5)
                          ? target / 2
                          : random.between(std::max(-reach, target - reach), std::min(reach, target + reach));
    std::vector<int> numbers{first, target - first};
    std::set<int> taken(numbers.begin(), numbers.end());
    while (std::ssize(numbers) < length) {
        const int value = random.between(-reach, reach);
        if (2 * value == target || taken.contains(target - value)) continue;
        taken.insert(value);
        numbers.push_back(value);
    }
    std::ranges::sort(numbers);
    return {numbers, target};
}

// Two zeros between negative even values and positive odd ones: in the middle, last or first, by turns.
Input placed(Random& random, int size, int turn) {
    const int others = std::max(2, size) - 2;
    const int below = turn % 3 == 0 ? others / 2 : turn % 3 == 1 ? others : 0;
    std::vector<int> numbers = uniform_values(random, others, 1, largest / 2);
    for (int i = 0; i < others; ++i) numbers[i] = i < below ? -2 * numbers[i] : 2 * numbers[i] - 1;
    numbers.insert(numbers.end(), {0, 0});
    std::ranges::sort(numbers);
    return {numbers, 0};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("planted", planted, 4);
    add.worst_case("placed", placed, 3);
}
