// Tries both strings at every tie, and remembers nothing.
#include <string>
using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        return s1.size() + s2.size() == s3.size() && from(0, 0, s1, s2, s3);
    }

private:
    bool from(size_t i, size_t j, string& a, string& b, string& c) {
        if (i + j == c.size()) return true;
        return (a[i] == c[i + j] && from(i + 1, j, a, b, c)) || (b[j] == c[i + j] && from(i, j + 1, a, b, c));
    }
};
