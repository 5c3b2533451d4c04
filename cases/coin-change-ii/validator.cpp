// The answer fits in an int.
#include <gridjudge/v1.h>

bool validate(int amount, const std::vector<int>& coins) {
    constexpr long long too_many = 1LL << 31;
    std::vector<long long> ways(amount + 1);
    ways[0] = 1;
    for (const int coin : coins) {
        for (int sum = coin; sum <= amount; ++sum)
            ways[sum] = std::min(too_many, ways[sum] + ways[sum - coin]);
    }
    return ways[amount] < too_many;
}
