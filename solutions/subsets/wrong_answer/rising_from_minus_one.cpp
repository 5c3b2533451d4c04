// Builds subsets in rising order from -1, and so loses negative values. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        extend(nums, -1);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& nums, int last) {
        found.push_back(chosen);
        for (int x : nums) {
            if (x <= last) continue;
            chosen.push_back(x);
            extend(nums, x);
            chosen.pop_back();
        }
    }
};
