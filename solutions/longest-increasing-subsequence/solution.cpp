// Idea: for each length keep the least value that ends a subsequence of it; these ends are increasing.
// Cost: O(n log n) time; O(n) memory.
// Subtle: an equal end is replaced and not extended, so the search is lower_bound.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ends;
        for (const int value : nums) {
            const auto place = ranges::lower_bound(ends, value);
            if (place == ends.end()) {
                ends.push_back(value);
            } else {
                *place = value;
            }
        }
        return ssize(ends);
    }
};
