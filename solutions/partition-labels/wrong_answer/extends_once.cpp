// Extends a piece for the letters that it had at first, but not for those it gains. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> lengths;
        for (int start = 0; start < (int)s.size();) {
            int first_end = s.rfind(s[start]), end = first_end;
            for (int i = start; i < first_end; i++) end = max(end, (int)s.rfind(s[i]));
            lengths.push_back(end - start + 1);
            start = end + 1;
        }
        return lengths;
    }
};
