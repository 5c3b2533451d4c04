// Idea: a stack holds the closing brackets that are awaited; each one that comes must be on top.
// Cost: O(n) time; O(n) memory.
// Subtle: the stack may be empty too early, or not empty at the end.
#include <stack>
#include <string>
using namespace std;

class Solution {
public:
    bool isValid(const string& s) {
        stack<char> awaited;
        for (const char c : s) {
            switch (c) {
                case '(': awaited.push(')'); break;
                case '[': awaited.push(']'); break;
                case '{': awaited.push('}'); break;
                default:
                    if (awaited.empty() || awaited.top() != c) return false;
                    awaited.pop();
            }
        }
        return awaited.empty();
    }
};
