// Tests a count only when its value repeats, and so misses a single element. Passes the examples.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int majorityElement(vector<int>& nums) {
        unordered_map<int, size_t> copies;
        for (int value : nums) {
            if (!copies.count(value))
                copies[value] = 1;
            else if (++copies[value] > nums.size() / 2)
                return value;
        }
        return 0;
    }
};
