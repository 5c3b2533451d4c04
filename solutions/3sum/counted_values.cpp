// Idea: go through pairs of distinct values a <= b, and look up whether enough copies of -(a + b) exist.
// Cost: O(n^2) expected time; O(n) memory besides the answer.
// Subtle: demanding a <= b <= c makes each triple once.
#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        unordered_map<int, int> copies;
        for (const int value : nums) ++copies[value];
        vector<int> values = nums;
        ranges::sort(values);
        values.erase(unique(values.begin(), values.end()), values.end());

        vector<vector<int>> triples;
        for (int i = 0; i < ssize(values); ++i) {
            for (int j = i; j < ssize(values); ++j) {
                const int a = values[i], b = values[j], c = -(a + b);
                if (c < b) break;
                if (!copies.contains(c)) continue;
                const int copies_of_b = 1 + (a == b) + (b == c);
                if (copies[b] >= copies_of_b) triples.push_back({a, b, c});
            }
        }
        return triples;
    }
};
