// Rounds a quotient down rather than towards zero.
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
            st.top() = t == "+"   ? a + b
                       : t == "-" ? a - b
                       : t == "*" ? a * b
                       : b        ? a / b - (a % b != 0 && (a < 0) != (b < 0))
                                  : 0;
        }
        return st.top();
    }
};
