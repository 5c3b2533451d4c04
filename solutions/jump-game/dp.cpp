// Idea: an index leads to the end if it can land on one that does.
// Cost: O(n^2) time; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        const int n = ssize(nums);
        vector<char> leads_to_end(n, false);
        leads_to_end[n - 1] = true;
        for (int i = n - 2; i >= 0; --i) {
            const int last = min(n - 1, i + nums[i]);
            for (int to = i + 1; to <= last && !leads_to_end[i]; ++to) leads_to_end[i] = leads_to_end[to];
        }
        return leads_to_end[0];
    }
};
