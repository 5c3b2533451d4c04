// Idea: a cover that ends here must reach back to the k-th latest copy of each letter that t has k times.
// Cost: O(52 m + n) time; O(m) memory.
#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    string minWindow(const string& s, const string& t) {
        map<char, int> needed;
        for (const char letter : t) ++needed[letter];
        const vector<pair<char, int>> demands(needed.begin(), needed.end());
        array<vector<int>, 128> positions;
        int best_start = 0, best_length = 0;
        for (int end = 0; end < ssize(s); ++end) {
            positions[s[end]].push_back(end);
            int start = end;
            for (const auto& [letter, copies] : demands) {
                const vector<int>& seen = positions[letter];
                start = min(start, ssize(seen) < copies ? -1 : seen[seen.size() - copies]);
            }
            if (start >= 0 && (best_length == 0 || end + 1 - start < best_length)) {
                best_start = start;
                best_length = end + 1 - start;
            }
        }
        return s.substr(best_start, best_length);
    }
};
