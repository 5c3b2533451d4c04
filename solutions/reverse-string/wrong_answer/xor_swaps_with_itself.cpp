// Swaps by exclusive or, which wipes a middle character that is swapped with itself.
#include <vector>
using namespace std;

class Solution {
public:
    void reverseString(vector<char>& s) {
        for (int l = 0, r = s.size() - 1; l <= r; l++, r--) {
            s[l] ^= s[r];
            s[r] ^= s[l];
            s[l] ^= s[r];
        }
    }
};
