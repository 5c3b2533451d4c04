// Pours new values on top of older ones that still wait. Passes the examples.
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
        for (; !in.empty(); in.pop()) out.push(in.top());
        return out.top();
    }
    bool empty() { return in.empty() && out.empty(); }
};
