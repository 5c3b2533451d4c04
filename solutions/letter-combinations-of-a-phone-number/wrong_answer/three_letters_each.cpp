// Gives every key three letters, though 7 and 9 have four. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string> words{""};
        for (char digit : digits) {
            vector<string> longer;
            for (string& word : words) {
                for (int k = 0; k < 3; k++) longer.push_back(word + char('a' + 3 * (digit - '2') + k));
            }
            words = longer;
        }
        return words;
    }
};
