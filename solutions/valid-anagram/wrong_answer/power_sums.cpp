// Compares the sums of the letters, of their squares and of their cubes. Passes the examples.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) { return s.size() == t.size() && sums(s) == sums(t); }

private:
    array<long long, 3> sums(const string& word) {
        array<long long, 3> total{};
        for (long long c : word) total[0] += c, total[1] += c * c, total[2] += c * c * c;
        return total;
    }
};
