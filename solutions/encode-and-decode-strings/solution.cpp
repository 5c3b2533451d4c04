// Idea: write each string as its length, "#" and its characters, so that decoding never looks inside it.
// Cost: O(total length) time and memory.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) packed.append(to_string(text.size())).append("#").append(text);
        return packed;
    }

    vector<string> decode(const string& s) {
        vector<string> strs;
        for (size_t at = 0; at < s.size();) {
            const size_t mark = s.find('#', at);
            const size_t length = stoul(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
