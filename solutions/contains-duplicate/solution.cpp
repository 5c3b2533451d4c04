// Idea: remember the values so far in a set, and stop at one that is already there.
// Cost: O(n) expected time; O(n) memory.
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (const int value : nums) {
            if (!seen.insert(value).second) return true;
        }
        return false;
    }
};
