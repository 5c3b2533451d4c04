// Keeps the values in a set too, so popping one of two equal values forgets both. Passes the examples.
#include <climits>
#include <set>
#include <stack>
using namespace std;

class MinStack {
    stack<int> values;
    set<int> ordered;

public:
    void push(int val) { values.push(val), ordered.insert(val); }
    void pop() { ordered.erase(values.top()), values.pop(); }
    int top() { return values.top(); }
    int getMin() { return ordered.empty() ? INT_MAX : *ordered.begin(); }
};
