// Idea: a min-heap keeps only the k greatest values, so the answer is its top.
// Cost: O(log k) time for each value; O(k) memory.
// Subtle: the heap may be one short of k before the first add.
#include <functional>
#include <iterator>
#include <queue>
#include <vector>
using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k_(k) {
        for (const int value : nums) add(value);
    }

    int add(int val) {
        greatest_.push(val);
        if (ssize(greatest_) > k_) greatest_.pop();
        return greatest_.top();
    }

private:
    int k_;
    priority_queue<int, vector<int>, greater<>> greatest_;
};
