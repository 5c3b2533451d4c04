// Idea: from the back, an index needs one jump more than the best index that it can land on.
// Cost: O(n * m) time, where m is the longest jump; O(n) memory.
// Subtle: a dead end costs n, which is above any answer and, unlike INT_MAX, can be added to.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        const int n = ssize(nums);
        vector<int> needed(n, n);
        needed[n - 1] = 0;
        for (int i = n - 2; i >= 0; --i) {
            const int last = min(n - 1, i + nums[i]);
            for (int to = i + 1; to <= last; ++to) needed[i] = min(needed[i], needed[to] + 1);
        }
        return needed[0];
    }
};
