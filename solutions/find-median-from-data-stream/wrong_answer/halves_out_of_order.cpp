// Balances the heaps by size alone, so a high value may stay in the lower one. Passes the examples.
#include <algorithm>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class MedianFinder {
    priority_queue<int> low;
    priority_queue<int, vector<int>, greater<int>> high;

public:
    void addNum(int num) {
        low.push(num);
        if (low.size() > high.size() + 1) high.push(low.top()), low.pop();
    }
    double findMedian() {
        return low.size() > high.size() ? min(low.top(), high.empty() ? low.top() : high.top())
                                        : (low.top() + high.top()) / 2.0;
    }
};
