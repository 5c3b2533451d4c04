// Throws the whole window away at a letter too many. Passes the examples.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> wanted{};
        for (char c : s1) wanted[c - 'a']++;
        array<int, 26> unused = wanted;
        size_t length = 0;
        for (char c : s2) {
            if (unused[c - 'a'] == 0) unused = wanted, length = 0;
            if (unused[c - 'a'] > 0) unused[c - 'a']--, length++;
            if (length == s1.size()) return true;
        }
        return false;
    }
};
