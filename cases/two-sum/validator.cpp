// Exactly one pair adds up to the target.
#include <gridjudge/v1.h>

bool validate(const std::vector<int>& nums, int target) {
    std::map<int, int> earlier;
    long long pairs = 0;
    for (const int value : nums) {
        if (const auto partner = earlier.find(target - value); partner != earlier.end())
            pairs += partner->second;
        ++earlier[value];
    }
    return pairs == 1;
}
