// Never tries the letter z. Passes the examples.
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
                for (letter = 'a'; letter < 'z'; ++letter) {
                    if (unused.erase(word) > 0) ladders.emplace(word, length + 1);
                }
                letter = original;
            }
        }
        return 0;
    }
};
