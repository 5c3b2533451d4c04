// Idea: positions are nodes, and a word that starts at one leads to its end; search from 0 to the length.
// Cost: O(n W) time for W letters in all the words; O(n) memory.
// Subtle: a position is queued once, however many ways lead to it.
#include <queue>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(const string& s, vector<string>& wordDict) {
        vector<bool> reached(s.size() + 1);
        queue<size_t> waiting;
        waiting.push(0);
        for (; !waiting.empty(); waiting.pop()) {
            const size_t start = waiting.front();
            for (const string& word : wordDict) {
                const size_t end = start + word.size();
                if (end > s.size() || reached[end] || s.compare(start, word.size(), word) != 0) continue;
                reached[end] = true;
                waiting.push(end);
            }
        }
        return reached.back();
    }
};
