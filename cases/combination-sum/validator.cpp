// Fewer than 150 combinations make the target.
#include <gridjudge/v1.h>

bool validate(const std::vector<int>& candidates, int target) {
    std::vector<int> ways(target + 1);
    ways[0] = 1;
    for (const int value : candidates) {
        for (int sum = value; sum <= target; ++sum) ways[sum] += ways[sum - value];
    }
    return ways[target] < 150;
}
