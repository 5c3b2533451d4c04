// Tests each word against each group, and sorts both words every time.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        for (const string& word : strs) {
            size_t g = 0;
            while (g < groups.size() && sorted(groups[g][0]) != sorted(word)) g++;
            if (g == groups.size()) groups.emplace_back();
            groups[g].push_back(word);
        }
        return groups;
    }

private:
    string sorted(string word) {
        sort(word.begin(), word.end());
        return word;
    }
};
