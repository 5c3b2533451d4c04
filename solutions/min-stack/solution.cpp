// Idea: store with each value the least one at or below it, which no later call can change.
// Cost: O(1) amortised time for each call; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class MinStack {
public:
    void push(int val) { entries_.push_back({val, entries_.empty() ? val : min(val, getMin())}); }
    void pop() { entries_.pop_back(); }
    int top() { return entries_.back().value; }
    int getMin() { return entries_.back().least; }

private:
    struct Entry {
        int value;
        int least;
    };
    vector<Entry> entries_;
};
