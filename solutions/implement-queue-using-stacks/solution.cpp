// Idea: push onto one stack and pop from another; pouring the first into the second reverses the order.
// Cost: O(1) amortised time for each call, since a value is poured once; O(n) memory.
// Subtle: pour only when the second stack is empty, or newer values cover older ones.
#include <stack>
using namespace std;

class MyQueue {
public:
    void push(int x) { incoming_.push(x); }
    int pop() {
        const int front = peek();
        outgoing_.pop();
        return front;
    }
    int peek() {
        if (outgoing_.empty()) {
            for (; !incoming_.empty(); incoming_.pop()) outgoing_.push(incoming_.top());
        }
        return outgoing_.top();
    }
    bool empty() { return incoming_.empty() && outgoing_.empty(); }

private:
    stack<int> incoming_, outgoing_;
};
