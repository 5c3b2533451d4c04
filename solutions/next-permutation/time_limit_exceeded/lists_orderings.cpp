// Goes through the orderings from the first until it meets the given one.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        vector<int> ordering = nums;
        sort(ordering.begin(), ordering.end());
        while (ordering != nums) next_permutation(ordering.begin(), ordering.end());
        next_permutation(ordering.begin(), ordering.end());
        nums = ordering;
    }
};
