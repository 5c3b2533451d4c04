// Builds a new heap for every window.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        for (int i = 0; i + k <= (int)nums.size(); i++) {
            priority_queue<int> window(nums.begin() + i, nums.begin() + i + k);
            maxima.push_back(window.top());
        }
        return maxima;
    }
};
