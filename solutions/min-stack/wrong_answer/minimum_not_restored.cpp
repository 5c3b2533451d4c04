// Keeps one minimum, which a pop does not restore.
#include <algorithm>
#include <climits>
#include <stack>
using namespace std;

class MinStack {
    stack<int> values;
    int least = INT_MAX;

public:
    void push(int val) { values.push(val), least = min(least, val); }
    void pop() { values.pop(); }
    int top() { return values.top(); }
    int getMin() { return least; }
};
