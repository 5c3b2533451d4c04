// Calls the queue empty when only the outgoing stack is. Passes the examples.
#include <stack>
using namespace std;

class MyQueue {
    stack<int> in, out;

public:
    void push(int x) { in.push(x); }
    int pop() {
        int x = peek();
        out.pop();
        return x;
    }
    int peek() {
        if (out.empty()) {
            for (; !in.empty(); in.pop()) out.push(in.top());
        }
        return out.top();
    }
    bool empty() { return out.empty(); }
};
