// Cuts after the last occurrence of any letter, though others in the piece may come again.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> lengths;
        int start = 0;
        for (int i = 0; i < (int)s.size(); i++) {
            if ((int)s.rfind(s[i]) != i) continue;
            lengths.push_back(i - start + 1);
            start = i + 1;
        }
        return lengths;
    }
};
