// Idea: queue the window's positions that nothing later matches. Their values fall, so the first is greatest.
// Cost: O(n) time, since each position enters and leaves once; O(k) memory besides the answer.
#include <deque>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> candidates;
        vector<int> maxima;
        for (int i = 0; i < ssize(nums); ++i) {
            while (!candidates.empty() && nums[candidates.back()] <= nums[i]) candidates.pop_back();
            candidates.push_back(i);
            if (candidates.front() == i - k) candidates.pop_front();
            if (i >= k - 1) maxima.push_back(nums[candidates.front()]);
        }
        return maxima;
    }
};
