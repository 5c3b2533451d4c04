// Counts from the last space, even if no word follows it.
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLastWord(string s) { return s.size() - (s.rfind(' ') + 1); }
};
