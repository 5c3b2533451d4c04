// Steps to the last word even if the list lacks it.
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        wordList.push_back(endWord);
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
