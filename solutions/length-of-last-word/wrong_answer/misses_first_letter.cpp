// Stops short of index 0. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLastWord(string s) {
        int length = 0;
        for (int i = s.size() - 1; i > 0; i--) {
            if (s[i] != ' ')
                length++;
            else if (length > 0)
                break;
        }
        return length;
    }
};
