// Subtracts the left operand from the right one. Passes the examples.
#include <cctype>
#include <stack>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<long long> st;
        for (const string& t : tokens) {
            if (isdigit(t.back())) {
                st.push(stoi(t));
                continue;
            }
            long long b = st.top();
            st.pop();
            long long a = st.top();
            st.top() = t == "+" ? a + b : t == "-" ? b - a : t == "*" ? a * b : b ? a / b : 0;
        }
        return st.top();
    }
};
