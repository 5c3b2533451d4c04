// Idea: carry an element to its place, pick up the one that was there, and go on until the cycle closes.
// Cost: O(n) time; O(1) memory.
// Subtle: there are gcd(n, k) cycles, and the first that many positions lie on different ones.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        const int n = ssize(nums);
        const int cycles = gcd(n, k);
        for (int start = 0; start < cycles; ++start) {
            int carried = nums[start], place = start;
            do {
                place = (place + k) % n;
                swap(carried, nums[place]);
            } while (place != start);
        }
    }
};
