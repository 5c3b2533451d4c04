// Idea: anagrams are equal once their letters are sorted.
// Cost: O(n log n) time; O(log n) stack.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        ranges::sort(s);
        ranges::sort(t);
        return s == t;
    }
};
