// Idea: compare the text with its reverse.
// Cost: O(log |x|) time and memory.
#include <string>
using namespace std;

class Solution {
public:
    bool isPalindrome(int x) {
        const string text = to_string(x);
        return text == string(text.rbegin(), text.rend());
    }
};
