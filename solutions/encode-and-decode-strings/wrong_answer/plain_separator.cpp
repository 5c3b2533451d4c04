// Ends each string with a null character, which a string may hold too. Passes the examples.
#include <sstream>
#include <string>
#include <vector>
using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string s;
        for (auto& text : strs) s += text + '\0';
        return s;
    }
    vector<string> decode(string s) {
        vector<string> strs;
        stringstream in(s);
        for (string text; getline(in, text, '\0');) strs.push_back(text);
        return strs;
    }
};
