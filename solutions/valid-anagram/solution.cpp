// Idea: count each letter up for s and down for t. Anagrams leave every count at zero.
// Cost: O(n) time; O(1) memory.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool isAnagram(const string& s, const string& t) {
        array<int, 26> surplus{};
        for (const char letter : s) ++surplus[letter - 'a'];
        for (const char letter : t) --surplus[letter - 'a'];
        return surplus == array<int, 26>{};
    }
};
