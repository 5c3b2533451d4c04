// Tries every ladder, depth-first.
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unused = unordered_set<string>(wordList.begin(), wordList.end());
        unused.erase(beginWord);
        climb(beginWord, endWord, 1);
        return best;
    }

private:
    unordered_set<string> unused;
    int best = 0;

    void climb(string word, const string& end, int length) {
        if (word == end) {
            if (best == 0 || length < best) best = length;
            return;
        }
        for (char& letter : word) {
            char original = letter;
            for (letter = 'a'; letter <= 'z'; letter++) {
                if (!unused.erase(word)) continue;
                climb(word, end, length + 1);
                unused.insert(word);
            }
            letter = original;
        }
    }
};
