// Idea: split into words, and join them backwards.
// Cost: O(n) time and memory.
#include <algorithm>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string reverseWords(const string& s) {
        istringstream in(s);
        vector<string> words;
        for (string word; in >> word;) words.push_back(word);
        ranges::reverse(words);
        string joined;
        for (const string& word : words) {
            if (!joined.empty()) joined += ' ';
            joined += word;
        }
        return joined;
    }
};
