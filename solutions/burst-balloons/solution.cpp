// Idea: choose the last balloon to pop between two that stay; the parts on its two sides are independent.
// Cost: O(n^3) time; O(n^2) memory.
// Subtle: choosing the first to pop would not split the row, since its neighbours then meet.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row{1};
        row.insert(row.end(), nums.begin(), nums.end());
        row.push_back(1);
        const int n = ssize(row);
        vector<vector<int>> between(n, vector<int>(n));
        for (int left = n - 3; left >= 0; --left) {
            for (int right = left + 2; right < n; ++right) {
                for (int last = left + 1; last < right; ++last) {
                    const int coins =
                        between[left][last] + between[last][right] + row[left] * row[last] * row[right];
                    between[left][right] = max(between[left][right], coins);
                }
            }
        }
        return between[0][n - 1];
    }
};
