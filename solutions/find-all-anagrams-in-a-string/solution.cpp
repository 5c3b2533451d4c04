// Idea: slide a window as long as p, and keep its letter counts up to date.
// Cost: O(26 n + m) time; O(1) memory besides the answer.
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findAnagrams(const string& s, const string& p) {
        const int width = ssize(p);
        array<int, 26> wanted{}, window{};
        for (const char letter : p) ++wanted[letter - 'a'];
        vector<int> starts;
        for (int end = 0; end < ssize(s); ++end) {
            ++window[s[end] - 'a'];
            if (end >= width) --window[s[end - width] - 'a'];
            if (window == wanted) starts.push_back(end + 1 - width);
        }
        return starts;
    }
};
