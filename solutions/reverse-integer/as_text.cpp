// Idea: reverse the digits as text, and compare them with the text of the limit.
// Cost: O(log |x|) time and memory.
// Subtle: only texts of equal length compare as their numbers do.
#include <algorithm>
#include <climits>
#include <string>
using namespace std;

class Solution {
public:
    int reverse(int x) {
        string text = to_string(x);
        std::reverse(text.begin() + (x < 0 ? 1 : 0), text.end());
        const string limit = to_string(x < 0 ? INT_MIN : INT_MAX);
        return text.size() == limit.size() && text > limit ? 0 : stoi(text);
    }
};
