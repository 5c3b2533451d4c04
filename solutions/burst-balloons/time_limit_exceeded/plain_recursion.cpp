// Splits at the last balloon, but remembers no stretch.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        nums.insert(nums.begin(), 1);
        nums.push_back(1);
        return between(0, nums.size() - 1, nums);
    }

private:
    int between(int l, int r, vector<int>& row) {
        int best = 0;
        for (int k = l + 1; k < r; k++)
            best = max(best, between(l, k, row) + between(k, r, row) + row[l] * row[k] * row[r]);
        return best;
    }
};
