// Most of the range of a coin lies above every amount, so these keep to coins that can be used.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest_amount = 10'000;

std::vector<int> different_coins(Random& random, int count, int lowest, int highest) {
    std::vector<int> coins;
    while (std::ssize(coins) < count) {
        const int coin = random.between(lowest, std::max(highest, lowest + count));
        if (std::ranges::count(coins, coin) == 0) coins.push_back(coin);
    }
    return coins;
}

Input usable_coins(Random& random, int size) {
    const int highest = random.pick({10, 30, 100, 500});
    const int lowest = random.between(1, highest / 2);
    const int amount = random.between(0, std::min(largest_amount, highest * (size + 8)));
    return {different_coins(random, size, lowest, highest), amount};
}

// The smallest coins; even ones for an odd amount; and similar ones, which a search can hardly prune.
Input many_sums(Random& random, int size, int turn) {
    if (turn % 3 == 2) return {different_coins(random, size, 400, 425), largest_amount - 135};
    std::vector<int> coins = different_coins(random, size, 1, size);
    if (turn % 3 == 0) return {coins, largest_amount};
    for (int& coin : coins) coin *= 2;
    return {coins, largest_amount - 1};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("usable_coins", usable_coins, 6);
    add.worst_case("many_sums", many_sums, 3);
}
