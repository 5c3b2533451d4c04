// Idea: take each palindrome at the front as the next piece, cut the rest, and backtrack.
// Cost: O(n 2^n) time; O(n) memory beside the answer.
// Subtle: a longer piece may be a palindrome where a shorter one is not.
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> partition(const string& s) {
        cut(s);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> pieces;

    void cut(string_view rest) {
        if (rest.empty()) {
            found.push_back(pieces);
            return;
        }
        for (size_t length = 1; length <= rest.size(); ++length) {
            const string_view piece = rest.substr(0, length);
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            pieces.emplace_back(piece);
            cut(rest.substr(length));
            pieces.pop_back();
        }
    }
};
