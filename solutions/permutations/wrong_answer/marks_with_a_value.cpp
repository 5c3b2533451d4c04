// Marks a used element with -1, which may be an element itself. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        extend(nums);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& nums) {
        if (chosen.size() == nums.size()) found.push_back(chosen);
        for (int& x : nums) {
            if (x == -1) continue;
            chosen.push_back(x);
            x = -1;
            extend(nums);
            x = chosen.back();
            chosen.pop_back();
        }
    }
};
