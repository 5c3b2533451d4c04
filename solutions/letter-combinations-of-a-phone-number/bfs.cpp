// Idea: keep all the strings for the digits so far, and extend each by every letter of the next key.
// Cost: O(n 4^n) time and memory.
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> letterCombinations(const string& digits) {
        if (digits.empty()) return {};
        vector<string> words{""};
        for (const char digit : digits) {
            vector<string> longer;
            for (const string& word : words) {
                for (const char letter : keys[digit - '2']) longer.push_back(word + letter);
            }
            words.swap(longer);
        }
        return words;
    }

private:
    static constexpr array<string_view, 8> keys{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
};
