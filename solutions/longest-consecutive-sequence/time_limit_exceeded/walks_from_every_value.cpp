// Counts upwards from every value, and not only from the start of a run.
#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int best = 0;
        for (int start : values) {
            int end = start;
            while (values.count(end)) end++;
            best = max(best, end - start);
        }
        return best;
    }
};
