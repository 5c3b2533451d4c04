// Idea: a merge is a path through pairs of positions, so search them depth first and visit each once.
// Cost: O(mn) time and memory.
// Subtle: a pair that was seen before has already failed.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isInterleave(const string& s1, const string& s2, const string& s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        seen.assign(s1.size() + 1, vector<bool>(s2.size() + 1));
        return finishes(0, 0, s1, s2, s3);
    }

private:
    vector<vector<bool>> seen;

    bool finishes(size_t i, size_t j, const string& s1, const string& s2, const string& s3) {
        if (i + j == s3.size()) return true;
        if (seen[i][j]) return false;
        seen[i][j] = true;
        return (i < s1.size() && s1[i] == s3[i + j] && finishes(i + 1, j, s1, s2, s3)) ||
               (j < s2.size() && s2[j] == s3[i + j] && finishes(i, j + 1, s1, s2, s3));
    }
};
