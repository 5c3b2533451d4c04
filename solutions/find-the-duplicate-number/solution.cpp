// Idea: read i -> nums[i] as a linked list from index 0; the repeated value is the entrance of its cycle.
// Cost: O(n) time; O(1) memory.
// Subtle: no value is 0, so the walk starts outside the cycle and two indices lead to the entrance.
#include <vector>
using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int slow = 0, fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        for (int walker = 0; walker != slow; walker = nums[walker]) slow = nums[slow];
        return slow;
    }
};
