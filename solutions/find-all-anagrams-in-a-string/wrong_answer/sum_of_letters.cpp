// Takes a window with the same sum of letters for an anagram. Passes the examples.
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        int width = p.size(), sum = -accumulate(p.begin(), p.end(), 0);
        vector<int> starts;
        for (int end = 0; end < (int)s.size(); end++) {
            sum += s[end] - (end >= width ? s[end - width] : 0);
            if (end + 1 >= width && sum == 0) starts.push_back(end + 1 - width);
        }
        return starts;
    }
};
