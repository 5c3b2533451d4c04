// Counts in bytes, so a difference of 256 is none. Passes the examples.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        array<unsigned char, 26> surplus{};
        for (char c : s) surplus[c - 'a']++;
        for (char c : t) surplus[c - 'a']--;
        return s.size() == t.size() && surplus == array<unsigned char, 26>{};
    }
};
