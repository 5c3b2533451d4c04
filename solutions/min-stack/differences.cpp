// Idea: store each value less the minimum before it; a negative entry then says how to restore that minimum.
// Cost: O(1) time for each call; one number for each value.
// Subtle: a difference of two 32-bit values needs 64 bits.
#include <algorithm>
#include <stack>
using namespace std;

class MinStack {
public:
    void push(int val) {
        if (differences_.empty()) least_ = val;
        differences_.push(val - least_);
        least_ = min<long long>(least_, val);
    }
    void pop() {
        least_ -= min(differences_.top(), 0LL);
        differences_.pop();
    }
    int top() { return static_cast<int>(least_ + max(differences_.top(), 0LL)); }
    int getMin() { return static_cast<int>(least_); }

private:
    stack<long long> differences_;
    long long least_ = 0;
};
