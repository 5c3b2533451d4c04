// Returns one empty string for no digits.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> keys{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}, words{""};
        for (char digit : digits) {
            vector<string> longer;
            for (string& word : words) {
                for (char c : keys[digit - '2']) longer.push_back(word + c);
            }
            words = longer;
        }
        return words;
    }
};
