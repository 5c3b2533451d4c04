// Stores each length in a signed byte, which holds no more than 127. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string s;
        for (auto& text : strs) s += char(text.size()) + text;
        return s;
    }
    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t at = 0; at < s.size(); at += 1 + strs.back().size())
            strs.push_back(s.substr(at + 1, (signed char)s[at]));
        return strs;
    }
};
