// Blind draws can hardly ever be dealt, so these are made of whole groups, and then perhaps spoiled.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 1'000'000'000;

Input groups(Random& random, int size) {
    const int group_size = random.between(1, std::min(size, random.pick({3, 8, 100, size})));
    const int count = size / group_size;
    const int highest_start = largest - group_size + 1;
    const int spread = random.pick({1, group_size, count, 2 * size, highest_start});
    const int base = random.pick({0, highest_start - spread, random.between(0, highest_start - spread)});
    std::vector<int> hand;
    for (int group = 0; group < count; ++group) {
        const int start = base + random.between(0, spread);
        for (int i = 0; i < group_size; ++i) hand.push_back(start + i);
    }
    random.shuffle(hand);
    return {hand, group_size};
}

// A move by the group size keeps the remainders, and two opposite moves keep the sum.
Input spoiled(Random& random, int size) {
    auto [hand, group_size] = groups(random, size);
    const int move = random.pick({1, -1, group_size, -group_size});
    int& card = random.one_in(3) ? *std::ranges::max_element(hand) : hand.front();
    card = std::clamp(card + move, 0, largest);
    if (random.one_in(2)) hand.back() = std::clamp(hand.back() - move, 0, largest);
    return {hand, group_size};
}

// Falling consecutive values in the smallest groups, in two groups, and in one.
Input one_run(Random&, int size, int turn) {
    std::vector<int> hand(size);
    for (int i = 0; i < size; ++i) hand[i] = largest - i;
    const std::array group_sizes{2, 1, size / 2, size};
    return {hand, std::clamp(group_sizes[turn % 4], 1, size)};
}

// Two values, equally often if the size is even.
Input one_pair(Random&, int size) {
    std::vector<int> hand(size);
    std::fill_n(hand.begin(), size / 2, 1);
    return {hand, std::min(2, size)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("groups", groups, 6);
    add.random("spoiled", spoiled, 6);
    add.worst_case("one_run", one_run, 4);
    add.worst_case("one_pair", one_pair);
}
