// Idea: each position needs one row that meets the target there, and is nowhere above it.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        for (int i = 0; i < 3; ++i) {
            const auto supplies = [&](const vector<int>& row) {
                const int j = (i + 1) % 3, k = (i + 2) % 3;
                return row[i] == target[i] && row[j] <= target[j] && row[k] <= target[k];
            };
            if (ranges::none_of(triplets, supplies)) return false;
        }
        return true;
    }
};
