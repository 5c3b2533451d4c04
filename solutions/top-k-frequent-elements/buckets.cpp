// Idea: no count exceeds n, so put each value in the bucket of its count and empty the buckets from the top.
// Cost: O(n) expected time; O(n) memory.
// Subtle: no tie crosses the k-th place, so whole buckets add up to exactly k values.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> copies;
        for (const int value : nums) ++copies[value];
        vector<vector<int>> with_count(nums.size() + 1);
        for (const auto& [value, count] : copies) with_count[count].push_back(value);
        vector<int> chosen;
        for (int count = ssize(nums); ssize(chosen) < k; --count) {
            chosen.insert(chosen.end(), with_count[count].begin(), with_count[count].end());
        }
        return chosen;
    }
};
