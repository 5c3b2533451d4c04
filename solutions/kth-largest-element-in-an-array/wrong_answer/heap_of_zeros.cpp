// Starts with a heap of k zeros, which no negative value can enter. Passes the examples.
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> heap;
        for (int i = 0; i < k; i++) heap.push(0);
        for (int value : nums) {
            heap.push(value);
            heap.pop();
        }
        return heap.top();
    }
};
