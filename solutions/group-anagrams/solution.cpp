// Idea: anagrams are equal once their letters are sorted, so that is the key of their group.
// Cost: O(n L log L) expected time for words of L letters; O(n L) memory.
#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> by_letters;
        for (const string& word : strs) {
            string letters = word;
            ranges::sort(letters);
            by_letters[letters].push_back(word);
        }
        vector<vector<string>> groups;
        groups.reserve(by_letters.size());
        for (auto& [letters, group] : by_letters) groups.push_back(std::move(group));
        return groups;
    }
};
