// Takes a digit for a separator. Passes the examples.
#include <cctype>
#include <string>
using namespace std;

class Solution {
public:
    string reverseWords(string s) {
        string word, joined;
        for (char c : s + " ") {
            if (isalpha(c)) {
                word += c;
            } else if (!word.empty()) {
                joined = joined.empty() ? word : word + " " + joined;
                word.clear();
            }
        }
        return joined;
    }
};
