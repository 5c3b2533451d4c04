// Tests a window before sliding it, and so never tests the last.
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        int width = p.size();
        array<int, 26> wanted{}, window{};
        for (char c : p) wanted[c - 'a']++;
        vector<int> starts;
        for (int end = 0; end < (int)s.size(); end++) {
            if (window == wanted) starts.push_back(end - width);
            window[s[end] - 'a']++;
            if (end >= width) window[s[end - width] - 'a']--;
        }
        return starts;
    }
};
