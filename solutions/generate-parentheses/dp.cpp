// Idea: each string is "(A)B" in exactly one way, with A and B well formed and shorter.
// Cost: O(n) time and memory for each of the Catalan(n) strings.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<vector<string>> with_pairs(n + 1);
        with_pairs[0] = {""};
        for (int pairs = 1; pairs <= n; ++pairs) {
            for (int inside = 0; inside < pairs; ++inside) {
                for (const string& a : with_pairs[inside]) {
                    for (const string& b : with_pairs[pairs - 1 - inside]) {
                        with_pairs[pairs].push_back(string("(").append(a).append(")").append(b));
                    }
                }
            }
        }
        return with_pairs[n];
    }
};
