// Stores each value's index and takes 0 for absent, so the first element is forgotten.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_map<int, int> index_of;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (index_of[nums[i]]) return true;
            index_of[nums[i]] = i;
        }
        return false;
    }
};
