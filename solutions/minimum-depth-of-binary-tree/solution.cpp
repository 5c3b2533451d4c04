// Idea: a node with two children takes the nearer of their leaves; with one, it has no choice.
// Cost: O(n) time; O(height) stack.
// Subtle: a missing child is not a leaf, so its depth of 0 must not win the minimum.
#include <algorithm>
using namespace std;

class Solution {
public:
    int minDepth(TreeNode* root) {
        if (!root) return 0;
        if (!root->left) return 1 + minDepth(root->right);
        if (!root->right) return 1 + minDepth(root->left);
        return 1 + min(minDepth(root->left), minDepth(root->right));
    }
};
