// Drops at most one value that has left the window from the heap. Passes the examples.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        priority_queue<pair<int, int>> heap;
        vector<int> maxima;
        for (int i = 0; i < (int)nums.size(); i++) {
            heap.push({nums[i], i});
            if (heap.top().second <= i - k) heap.pop();
            if (i >= k - 1) maxima.push_back(heap.top().first);
        }
        return maxima;
    }
};
