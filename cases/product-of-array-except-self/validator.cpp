// Every prefix product, suffix product and answer fits in an int.
#include <gridjudge/v1.h>

#include <utility>

bool validate(const std::vector<int>& nums) {
    std::vector<long long> before(nums.size() + 1, 1);
    for (std::size_t i = 0; i < nums.size(); ++i) {
        before[i + 1] = before[i] * nums[i];
        if (!std::in_range<int>(before[i + 1])) return false;
    }
    long long after = 1;
    for (std::size_t i = nums.size(); i > 0; --i) {
        if (!std::in_range<int>(before[i - 1] * after)) return false;
        after *= nums[i - 1];
        if (!std::in_range<int>(after)) return false;
    }
    return true;
}
