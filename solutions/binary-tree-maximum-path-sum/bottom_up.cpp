// Idea: list the nodes breadth first and go through them backwards, so that children come before parents.
// Cost: O(n) time; O(n) memory, and no recursion.
// Subtle: a child is joined to the best path from its parent before it may replace that path.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        vector<Entry> entries{{root, -1, root->val}};
        for (int i = 0; i < ssize(entries); ++i) {
            for (const TreeNode* child : {entries[i].node->left, entries[i].node->right}) {
                if (child) entries.push_back({child, i, child->val});
            }
        }
        int best = root->val;
        for (int i = ssize(entries) - 1; i > 0; --i) {
            const int down = entries[i].down;
            Entry& parent = entries[entries[i].parent];
            best = max({best, down, parent.down + down});
            parent.down = max(parent.down, parent.node->val + down);
        }
        return best;
    }

private:
    struct Entry {
        const TreeNode* node;
        int parent;
        int down;  // the best sum so far of a path down from the node
    };
};
