// Idea: read `s` once, keeping the set of places in the pattern that the letters so far can lead to.
// Cost: O(mn) time; O(n) memory.
// Subtle: a place before a starred element also stands for the place after it.
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isMatch(const string& s, const string& p) {
        vector<bool> places(p.size() + 1);
        enter(0, p, places);
        for (const char letter : s) {
            vector<bool> next(p.size() + 1);
            for (int j = 0; j < ssize(p); ++j) {
                if (places[j] && (p[j] == letter || p[j] == '.')) enter(starred(j, p) ? j : j + 1, p, next);
            }
            places.swap(next);
        }
        return places.back();
    }

private:
    static bool starred(int j, const string& p) { return j + 1 < ssize(p) && p[j + 1] == '*'; }

    static void enter(int j, const string& p, vector<bool>& places) {
        while (!places[j]) {
            places[j] = true;
            if (starred(j, p)) j += 2;
        }
    }
};
