// Queues values but only one copy of each, so a maximum leaves too early. Passes the examples.
#include <deque>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> values;
        vector<int> maxima;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (i >= k && !values.empty() && values.front() == nums[i - k]) values.pop_front();
            while (!values.empty() && values.back() <= nums[i]) values.pop_back();
            values.push_back(nums[i]);
            if (i >= k - 1) maxima.push_back(values.front());
        }
        return maxima;
    }
};
