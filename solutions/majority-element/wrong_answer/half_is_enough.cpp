// Returns the first value to reach half of the length, rounded down.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int majorityElement(vector<int>& nums) {
        unordered_map<int, int> copies;
        for (int value : nums) {
            if (++copies[value] >= (int)nums.size() / 2) return value;
        }
        return -1;
    }
};
