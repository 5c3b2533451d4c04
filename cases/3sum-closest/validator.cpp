// The sums nearest to the target do not lie on both sides of it.
#include <gridjudge/v1.h>

#include <algorithm>
#include <climits>

bool validate(const std::vector<int>& nums, int target) {
    std::vector<int> values = nums;
    std::ranges::sort(values);
    int gap_below = INT_MAX, gap_above = INT_MAX;
    for (int first = 0; first < std::ssize(values); ++first) {
        for (int low = first + 1, high = std::ssize(values) - 1; low < high;) {
            const int excess = values[first] + values[low] + values[high] - target;
            if (excess == 0) return true;
            if (excess < 0) {
                gap_below = std::min(gap_below, -excess);
                ++low;
            } else {
                gap_above = std::min(gap_above, excess);
                --high;
            }
        }
    }
    return gap_below != gap_above;
}
