// Idea: keep the k greatest values so far in a min-heap; the least of them is the answer.
// Cost: O(n log k) time; O(k) memory.
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> greatest;
        for (const int value : nums) {
            greatest.push(value);
            if (ssize(greatest) > k) greatest.pop();
        }
        return greatest.top();
    }
};
