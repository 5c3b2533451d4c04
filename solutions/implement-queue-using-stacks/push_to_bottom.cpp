// Idea: keep the oldest value on top, by setting all values aside to put a new one at the bottom.
// Cost: O(n) time for push and O(1) for the rest; O(n) memory.
#include <stack>
using namespace std;

class MyQueue {
public:
    void push(int x) {
        stack<int> aside;
        for (; !values_.empty(); values_.pop()) aside.push(values_.top());
        values_.push(x);
        for (; !aside.empty(); aside.pop()) values_.push(aside.top());
    }
    int pop() {
        const int front = values_.top();
        values_.pop();
        return front;
    }
    int peek() { return values_.top(); }
    bool empty() { return values_.empty(); }

private:
    stack<int> values_;
};
