// Idea: parse the grammar in which a sequence is any number of groups, and a group brackets a sequence.
// Cost: O(n) time; stack as deep as the nesting.
#include <string>
using namespace std;

class Solution {
public:
    bool isValid(const string& s) {
        size_t at = 0;
        return sequence(s, at) && at == s.size();
    }

private:
    // Moves `at` past all the groups that start there; false if one of them is not closed properly.
    static bool sequence(const string& s, size_t& at) {
        while (s[at] == '(' || s[at] == '[' || s[at] == '{') {
            const char closing = s[at] == '(' ? ')' : s[at] == '[' ? ']' : '}';
            ++at;
            if (!sequence(s, at) || s[at] != closing) return false;
            ++at;
        }
        return true;
    }
};
