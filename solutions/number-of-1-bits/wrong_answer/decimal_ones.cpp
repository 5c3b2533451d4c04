// Counts the ones among the decimal digits.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int hammingWeight(int n) { return ranges::count(to_string(n), '1'); }
};
