// Gives every tie to the first string.
#include <string>
using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        size_t i = 0, j = 0;
        for (char c : s3) {
            if (s1[i] == c) {
                i++;
            } else if (s2[j] == c) {
                j++;
            } else {
                return false;
            }
        }
        return i == s1.size() && j == s2.size();
    }
};
