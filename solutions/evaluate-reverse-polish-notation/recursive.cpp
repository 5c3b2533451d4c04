// Idea: read from the end, where an operator is followed by its right operand and then its left one.
// Cost: O(n) time and stack. The tokens are used up.
#include <cctype>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        const string token = tokens.back();
        tokens.pop_back();
        if (isdigit(token.back())) return stoi(token);
        const int right = evalRPN(tokens);
        const int left = evalRPN(tokens);
        if (token == "+") return left + right;
        if (token == "-") return left - right;
        return token == "*" ? left * right : left / right;
    }
};
