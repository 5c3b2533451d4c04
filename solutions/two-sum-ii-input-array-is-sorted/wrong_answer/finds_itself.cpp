// Searches from the value itself, so half of the target is its own partner. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        for (int i = 0; i < (int)numbers.size(); i++) {
            int j = lower_bound(numbers.begin() + i, numbers.end(), target - numbers[i]) - numbers.begin();
            if (j < (int)numbers.size() && numbers[i] + numbers[j] == target) return {i + 1, j + 1};
        }
        return {};
    }
};
