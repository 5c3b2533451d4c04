// Indexes the cells of the letters from 'A' up to but not including 'z', so no word with a z is found.
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
    map<char, vector<int>> places;
    set<int> taken;

    bool match(const string& word, size_t k, int from) {
        if (k == word.size()) return true;
        for (int to : places[word[k]]) {
            if (k > 0 && abs(to - from) != 1 && abs(to - from) != 10) continue;
            if (!taken.insert(to).second) continue;
            if (match(word, k + 1, to)) return true;
            taken.erase(to);
        }
        return false;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        map<char, size_t> wanted;
        for (char ch : word) wanted[ch]++;
        for (char ch = 'A'; ch < 'z'; ch++) {
            for (size_t r = 0; r < board.size(); r++) {
                for (size_t c = 0; c < board[r].size(); c++) {
                    if (board[r][c] == ch) places[ch].push_back(10 * r + c);
                }
            }
        }
        for (auto [ch, times] : wanted) {
            if (places[ch].size() < times) return false;
        }
        return match(word, 0, 0);
    }
};
