// Splits at every space, so spare spaces survive as empty words.
#include <sstream>
#include <string>
using namespace std;

class Solution {
public:
    string reverseWords(string s) {
        istringstream in(s);
        string word, joined;
        while (getline(in, word, ' ')) joined = joined.empty() ? word : word + " " + joined;
        return joined;
    }
};
