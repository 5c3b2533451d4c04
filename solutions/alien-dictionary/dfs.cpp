// Idea: note which letters must precede which, and write each letter after those, depth-first.
// Cost: O(C) time for C characters; O(N) memory for N words.
// Subtle: meeting a letter of the current path is a cycle; meeting a written one is not.
#include <algorithm>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string alienOrder(vector<string>& words) {
        for (int i = 1; i < ssize(words); ++i) {
            const auto [first, second] = ranges::mismatch(words[i - 1], words[i]);
            if (first == words[i - 1].end()) continue;
            if (second == words[i].end()) return "";
            earlier[*second] += *first;
        }
        for (const string& word : words) {
            for (const char letter : word) {
                if (!write(letter)) return "";
            }
        }
        return order;
    }

private:
    map<char, string> earlier;
    map<char, bool> written;  // false while the letter is on the path
    string order;

    bool write(char letter) {
        if (written.contains(letter)) return written[letter];
        written[letter] = false;
        for (const char before : earlier[letter]) {
            if (!write(before)) return false;
        }
        written[letter] = true;
        order += letter;
        return true;
    }
};
