// Idea: a max-heap holds the lower half and a min-heap the upper half, so the middle is at their tops.
// Cost: O(log n) time for addNum and O(1) for findMedian; O(n) memory.
// Subtle: a new value passes through the lower heap into the upper one, which keeps the halves in order.
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class MedianFinder {
public:
    void addNum(int num) {
        lower_.push(num);
        upper_.push(lower_.top());
        lower_.pop();
        if (upper_.size() > lower_.size()) {
            lower_.push(upper_.top());
            upper_.pop();
        }
    }

    double findMedian() {
        return lower_.size() > upper_.size() ? lower_.top() : (lower_.top() + upper_.top()) / 2.0;
    }

private:
    priority_queue<int> lower_;
    priority_queue<int, vector<int>, greater<>> upper_;
};
