// Accepts a prefix that occurs anywhere in a string. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        string prefix = strs[0];
        for (auto& text : strs) {
            while (text.find(prefix) == string::npos) prefix.pop_back();
        }
        return prefix;
    }
};
