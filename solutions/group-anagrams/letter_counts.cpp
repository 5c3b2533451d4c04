// Idea: anagrams have the same count of each letter, so the counts name a word's group.
// Cost: O(n (L + 26 log n)) time for words of L letters; O(26 n) memory besides the answer.
#include <array>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        map<array<int, 26>, int> group_of;
        vector<vector<string>> groups;
        for (const string& word : strs) {
            array<int, 26> counts{};
            for (const char letter : word) ++counts[letter - 'a'];
            const auto [entry, is_new] = group_of.try_emplace(counts, ssize(groups));
            if (is_new) groups.emplace_back();
            groups[entry->second].push_back(word);
        }
        return groups;
    }
};
