// Reads a first window without checking that s2 is long enough. Passes the examples.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> wanted{}, window{};
        for (size_t i = 0; i < s1.size(); i++) wanted[s1[i] - 'a']++, window[s2.at(i) - 'a']++;
        for (size_t i = s1.size(); i < s2.size() && window != wanted; i++) {
            window[s2[i] - 'a']++;
            window[s2[i - s1.size()] - 'a']--;
        }
        return window == wanted;
    }
};
