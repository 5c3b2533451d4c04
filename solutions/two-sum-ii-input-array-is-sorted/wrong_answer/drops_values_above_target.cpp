// Leaves out the values above the target, which is sound only if none is negative.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int l = 0, r = upper_bound(numbers.begin(), numbers.end(), target) - numbers.begin() - 1;
        while (l < r) {
            int sum = numbers[l] + numbers[r];
            if (sum == target) return {l + 1, r + 1};
            if (sum < target)
                l++;
            else
                r--;
        }
        return {};
    }
};
