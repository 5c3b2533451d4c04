// Sorts every window, and the pattern with it.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        vector<int> starts;
        for (size_t i = 0; i + p.size() <= s.size(); i++) {
            string window = s.substr(i, p.size()), pattern = p;
            sort(window.begin(), window.end());
            sort(pattern.begin(), pattern.end());
            if (window == pattern) starts.push_back(i);
        }
        return starts;
    }
};
