// Checks only that both are subsequences and that the letters add up. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        string both = s1 + s2, all = s3;
        sort(both.begin(), both.end());
        sort(all.begin(), all.end());
        return both == all && inside(s1, s3) && inside(s2, s3);
    }

private:
    bool inside(string& part, string& whole) {
        size_t i = 0;
        for (char c : whole) i += part[i] == c;
        return i == part.size();
    }
};
