// The last index can be reached.
#include <gridjudge/v1.h>

bool validate(const std::vector<int>& nums) {
    int reach = 0;
    for (int i = 0; i < std::ssize(nums); ++i) {
        if (i > reach) return false;
        reach = std::max(reach, i + nums[i]);
    }
    return true;
}
