// Idea: a deepest node ends some longest path, so climb from one, and at each ancestor try the other side.
// Cost: O(n) time; O(n) memory.
// Subtle: the side subtrees do not overlap, so measuring them all is still linear.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        const vector<Entry> entries = level_order(root);
        int longest = 0;
        int climbed = 0;
        for (Entry at = entries.back(); at.parent >= 0; at = entries[at.parent]) {
            const TreeNode* parent = entries[at.parent].node;
            const TreeNode* side = parent->left == at.node ? parent->right : parent->left;
            ++climbed;
            longest = max(longest, climbed + (side ? level_order(side).back().depth : 0));
        }
        return longest;
    }

private:
    struct Entry {
        const TreeNode* node;
        int parent;
        int depth;
    };

    static vector<Entry> level_order(const TreeNode* top) {
        vector<Entry> entries{{top, -1, 1}};
        for (int i = 0; i < ssize(entries); ++i) {
            for (const TreeNode* child : {entries[i].node->left, entries[i].node->right}) {
                if (child) entries.push_back({child, i, entries[i].depth + 1});
            }
        }
        return entries;
    }
};
