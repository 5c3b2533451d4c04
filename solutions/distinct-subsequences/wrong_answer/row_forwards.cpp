// Updates its one row from the front, so a letter is used twice.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char c : s) {
            for (int j = 1; j <= (int)t.size(); j++) {
                if (t[j - 1] == c) ways[j] += ways[j - 1];
            }
        }
        return ways.back();
    }
};
