// The product of every subarray fits in an int.
#include <gridjudge/v1.h>

bool validate(const std::vector<int>& nums) {
    long long least = 1, greatest = 1;
    for (const long long value : nums) {
        const auto [low, high] = std::minmax({value, least * value, greatest * value});
        if (!std::in_range<int>(low) || !std::in_range<int>(high)) return false;
        least = low;
        greatest = high;
    }
    return true;
}
