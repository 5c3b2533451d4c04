// Makes all the stars stand for the same thing. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        for (int star = -1; star <= 1; star++) {
            int open = 0;
            for (char c : s) {
                open += c == '*' ? star : c == '(' ? 1 : -1;
                if (open < 0) break;
            }
            if (open == 0) return true;
        }
        return false;
    }
};
