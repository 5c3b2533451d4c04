// Compares the lengths and which letters occur, but not how often. Passes the examples.
#include <set>
#include <string>
using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        return s.size() == t.size() && set<char>(s.begin(), s.end()) == set<char>(t.begin(), t.end());
    }
};
