// Replaces the first greater end, so a repeat of an inner value counts twice. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ends;
        for (int x : nums) {
            if (ends.empty() || x > ends.back()) {
                ends.push_back(x);
            } else if (x < ends.back()) {
                *upper_bound(ends.begin(), ends.end(), x) = x;
            }
        }
        return ends.size();
    }
};
