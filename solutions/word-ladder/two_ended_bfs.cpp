// Idea: group the words by patterns such as "h*t", and search from both ends, always growing the smaller
// frontier, until the two meet.
// Cost: O(N L^2) expected time and memory for N words of length L.
// Subtle: the search from the end may start only if that word is in the list.
#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (ranges::find(wordList, endWord) == wordList.end()) return 0;
        unordered_map<string, vector<string>> matching;
        for (const string& word : wordList) {
            for (int i = 0; i < ssize(word); ++i) matching[pattern(word, i)].push_back(word);
        }

        unordered_set<string> near{beginWord}, far{endWord}, seen{beginWord, endWord};
        for (int length = 2; !near.empty(); ++length) {
            if (near.size() > far.size()) near.swap(far);
            unordered_set<string> next;
            for (const string& word : near) {
                for (int i = 0; i < ssize(word); ++i) {
                    for (const string& neighbor : matching[pattern(word, i)]) {
                        if (far.contains(neighbor)) return length;
                        if (seen.insert(neighbor).second) next.insert(neighbor);
                    }
                }
            }
            near.swap(next);
        }
        return 0;
    }

private:
    static string pattern(string word, int position) {
        word[position] = '*';
        return word;
    }
};
