// Idea: search for each value's partner among the values after it.
// Cost: O(n log n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        for (int i = 0; i < ssize(numbers); ++i) {
            const int wanted = target - numbers[i];
            const int j = lower_bound(numbers.begin() + i + 1, numbers.end(), wanted) - numbers.begin();
            if (j < ssize(numbers) && numbers[j] == wanted) return {i + 1, j + 1};
        }
        return {};
    }
};
