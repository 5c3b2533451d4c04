// Idea: search breadth-first, finding the neighbours of a word by trying every letter in every position.
// Cost: O(26 N L^2) expected time for N words of length L; O(NL) memory.
// Subtle: a word leaves the set when it is queued, so it is queued once.
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        queue<pair<string, int>> ladders;
        for (ladders.emplace(beginWord, 1); !ladders.empty(); ladders.pop()) {
            auto [word, length] = ladders.front();
            if (word == endWord) return length;
            for (char& letter : word) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; ++letter) {
                    if (unused.erase(word) > 0) ladders.emplace(word, length + 1);
                }
                letter = original;
            }
        }
        return 0;
    }
};
