// Blind draws have hardly any way to pay or far too many, so these choose the amount by its count.
#include <numeric>

#include "gridjudge/v1.h"
#include "subset_sums/counting.h"

namespace {

using gridjudge::subset_sums::sums_with_fewer_ways;
using gridjudge::v1::Random;
using Input = std::tuple<int, std::vector<int>>;

constexpr int largest = 5000;

// On even turns the amount has the greatest count that fits.
Input fitting_amount(Random& random, int size, int turn) {
    const int lowest = random.between(1, random.pick({2, 20, 300}));
    std::vector<int> coins(size * random.between(1, 10));
    std::iota(coins.begin(), coins.end(), lowest);
    random.shuffle(coins);
    coins.resize(size);
    const int highest_amount = std::min(largest, 10 * size * (lowest + 1));
    const std::vector<int> amounts = sums_with_fewer_ways(coins, highest_amount, 1LL << 31);
    return {turn % 2 == 0 ? amounts.front() : random.pick(amounts), coins};
}

// Counts for even amounts pass 2^64 by far. The odd amount has no way, or on odd turns a few.
Input odd_amount(Random&, int size, int turn) {
    std::vector<int> coins(size);
    for (int i = 0; i < size; ++i) coins[i] = 2 * (i + 1);
    if (turn % 2 == 1) coins.back() = largest - 21;
    return {largest - 1, coins};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("fitting_amount", fitting_amount, 6);
    add.worst_case("odd_amount", odd_amount, 2);
}
