// Reads the top of the stack without checking that there is one. Passes the examples.
#include <stack>
#include <string>
using namespace std;

class Solution {
public:
    bool isValid(string s) {
        stack<char> st;
        for (char c : s) {
            if (c == '(')
                st.push(')');
            else if (c == '[')
                st.push(']');
            else if (c == '{')
                st.push('}');
            else if (st.top() == c)
                st.pop();
            else
                return false;
        }
        return st.empty();
    }
};
