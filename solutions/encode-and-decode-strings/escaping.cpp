// Idea: end each string with ";", and put a backslash before any ";" or backslash of its own.
// Cost: O(total length) time and memory.
// Subtle: the backslash must be escaped too, or a string that ends in one hides its ";".
#include <string>
#include <vector>
using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            for (const char c : text) {
                if (c == ';' || c == '\\') packed += '\\';
                packed += c;
            }
            packed += ';';
        }
        return packed;
    }

    vector<string> decode(const string& s) {
        vector<string> strs;
        string text;
        for (size_t at = 0; at < s.size(); ++at) {
            if (s[at] == ';') {
                strs.push_back(text);
                text.clear();
            } else {
                if (s[at] == '\\') ++at;
                text += s[at];
            }
        }
        return strs;
    }
};
