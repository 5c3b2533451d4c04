// Idea: keep the longest window that has no letter more often than p. If it is as long as p, it matches.
// Cost: O(n + m) time; O(1) memory besides the answer.
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findAnagrams(const string& s, const string& p) {
        array<int, 26> unused{};
        for (const char letter : p) ++unused[letter - 'a'];
        vector<int> starts;
        for (int start = 0, end = 0; end < ssize(s); ++end) {
            --unused[s[end] - 'a'];
            while (unused[s[end] - 'a'] < 0) ++unused[s[start++] - 'a'];
            if (end + 1 - start == ssize(p)) starts.push_back(start);
        }
        return starts;
    }
};
