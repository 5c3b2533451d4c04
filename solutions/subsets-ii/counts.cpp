// Idea: count the copies of each value, and extend every subset so far by one copy, two, and so on.
// Cost: O(n 2^n) time; O(n) memory beside the answer.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        map<int, int> copies_of;
        for (const int value : nums) ++copies_of[value];
        vector<vector<int>> found(1);
        for (const auto& [value, copies] : copies_of) {
            const size_t without = found.size();
            for (size_t i = 0; i < without; ++i) {
                vector<int> subset = found[i];
                for (int taken = 1; taken <= copies; ++taken) {
                    subset.push_back(value);
                    found.push_back(subset);
                }
            }
        }
        return found;
    }
};
