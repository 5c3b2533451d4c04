// Idea: count each colour, and write the array afresh.
// Cost: O(n) time, in two passes; O(1) memory.
#include <algorithm>
#include <array>
#include <vector>
using namespace std;

class Solution {
public:
    void sortColors(vector<int>& nums) {
        array<int, 3> copies{};
        for (const int colour : nums) ++copies[colour];
        auto next = nums.begin();
        for (int colour = 0; colour < 3; ++colour) next = fill_n(next, copies[colour], colour);
    }
};
