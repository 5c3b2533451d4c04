// Idea: choose a letter for the next digit, spell the rest, and take the letter back.
// Cost: O(n 4^n) time; O(n) memory beside the answer.
// Subtle: no digits give no strings, and not one empty string.
#include <array>
#include <string>
#include <string_view>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> letterCombinations(const string& digits) {
        vector<string> found;
        string word;
        if (!digits.empty()) spell(digits, word, found);
        return found;
    }

private:
    static constexpr array<string_view, 8> keys{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    static void spell(const string& digits, string& word, vector<string>& found) {
        if (word.size() == digits.size()) {
            found.push_back(word);
            return;
        }
        for (const char letter : keys[digits[word.size()] - '2']) {
            word.push_back(letter);
            spell(digits, word, found);
            word.pop_back();
        }
    }
};
