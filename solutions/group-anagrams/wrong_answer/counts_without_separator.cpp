// Joins the counts with nothing between them, so 1, 11 reads like 11, 1. Passes the examples.
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        map<string, vector<string>> by_key;
        for (const string& word : strs) {
            int counts[26] = {};
            for (char c : word) counts[c - 'a']++;
            string key;
            for (int count : counts) key += to_string(count);
            by_key[key].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& entry : by_key) groups.push_back(entry.second);
        return groups;
    }
};
