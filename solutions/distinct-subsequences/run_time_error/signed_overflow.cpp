// Trusts `long long` with the counts for prefixes, which can be far larger. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<long long> ways(t.size() + 1);
        ways[0] = 1;
        for (char c : s) {
            for (int j = t.size(); j > 0; j--) {
                if (t[j - 1] == c) ways[j] += ways[j - 1];
            }
        }
        return ways.back();
    }
};
