// Idea: keep values with their positions in a heap, and drop one that has left only when it is on top.
// Cost: O(n log n) time; O(n) memory.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        priority_queue<pair<int, int>> entered;
        vector<int> maxima;
        for (int i = 0; i < ssize(nums); ++i) {
            entered.emplace(nums[i], i);
            while (entered.top().second <= i - k) entered.pop();
            if (i >= k - 1) maxima.push_back(entered.top().first);
        }
        return maxima;
    }
};
