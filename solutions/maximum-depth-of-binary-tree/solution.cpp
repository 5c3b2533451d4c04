// Idea: a tree is one level deeper than the deeper of its subtrees.
// Cost: O(n) time; O(height) stack.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
