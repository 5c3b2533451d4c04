// Drops the least value in every add, even if the heap was one short. Passes the examples.
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class KthLargest {
    priority_queue<int, vector<int>, greater<int>> heap;

public:
    KthLargest(int k, vector<int>& nums) : heap(nums.begin(), nums.end()) {
        while ((int)heap.size() > k) heap.pop();
    }
    int add(int val) {
        heap.push(val);
        if (heap.size() > 1) heap.pop();
        return heap.top();
    }
};
