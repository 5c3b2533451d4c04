// Idea: close in from both ends. A sum that is too small rules out its low end, and a large one its high end.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int low = 0, high = ssize(numbers) - 1;
        while (numbers[low] + numbers[high] != target) {
            if (numbers[low] + numbers[high] < target) {
                ++low;
            } else {
                --high;
            }
        }
        return {low + 1, high + 1};
    }
};
