// Idea: stack the numbers; an operator replaces the top two by its result.
// Cost: O(n) time; O(n) memory.
// Subtle: the top value is the right operand, and a token that starts with "-" may be a number.
#include <cctype>
#include <stack>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            const int right = values.top();
            values.pop();
            switch (token[0]) {
                case '+': values.top() += right; break;
                case '-': values.top() -= right; break;
                case '*': values.top() *= right; break;
                default: values.top() /= right;
            }
        }
        return values.top();
    }
};
