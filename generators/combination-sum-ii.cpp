// Blind draws have few values below the target, and so few combinations.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest_target = 30;

Input small_values(Random& random, int size) {
    const int highest = random.pick({2, 4, 8, 15});
    std::vector<int> candidates(size);
    for (int& value : candidates) value = random.between(1, highest);
    return {candidates, random.between(1, std::min(largest_target, size * highest / 2))};
}

// Each value comes as often as a combination could use it, as far as there is room.
Input most_combinations(Random& random, int size) {
    std::vector<int> candidates;
    for (int reach = 1; reach <= largest_target; ++reach) {
        for (int value = 1; value <= reach; ++value) {
            if (reach % value == 0) candidates.push_back(value);
        }
    }
    candidates.resize(size);
    random.shuffle(candidates);
    return {candidates, largest_target};
}

// One combination, which very many choices of positions give.
Input all_ones(Random&, int size) {
    return {std::vector<int>(size, 1), std::min(size, largest_target)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("small_values", small_values, 3);
    add.worst_case("most_combinations", most_combinations);
    add.worst_case("all_ones", all_ones);
}
