// Idea: join each value to the next integer, if that occurs. A set's root is then the top of its run.
// Cost: O(n log n) expected time, with path halving; O(n) memory.
#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_map<int, int> parent;
        for (const int value : nums) parent[value] = value;
        for (const int value : nums) {
            if (parent.contains(value + 1)) parent[value] = value + 1;
        }
        int best = 0;
        for (const int value : nums) best = max(best, root(parent, value) - value + 1);
        return best;
    }

private:
    static int root(unordered_map<int, int>& parent, int value) {
        while (parent[value] != value) {
            parent[value] = parent[parent[value]];
            value = parent[value];
        }
        return value;
    }
};
