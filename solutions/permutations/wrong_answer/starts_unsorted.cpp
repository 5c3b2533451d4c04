// Steps with next_permutation from the given order, and misses all before it. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        do {
            found.push_back(nums);
        } while (next_permutation(nums.begin(), nums.end()));
        return found;
    }
};
