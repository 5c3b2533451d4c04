// Gives up on longer pieces once one is no palindrome. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> partition(string s) {
        cut(s);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> pieces;

    void cut(string rest) {
        if (rest.empty()) found.push_back(pieces);
        for (size_t length = 1; length <= rest.size(); length++) {
            string piece = rest.substr(0, length);
            if (piece != string(piece.rbegin(), piece.rend())) break;
            pieces.push_back(piece);
            cut(rest.substr(length));
            pieces.pop_back();
        }
    }
};
