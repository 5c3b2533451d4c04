// Avoids overflow by counting modulo 10^9 + 7, which the answer may exceed. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<int> ways(t.size() + 1);
        ways[0] = 1;
        for (char c : s) {
            for (int j = t.size(); j > 0; j--) {
                if (t[j - 1] == c) ways[j] = (ways[j] + ways[j - 1]) % 1000000007;
            }
        }
        return ways.back();
    }
};
