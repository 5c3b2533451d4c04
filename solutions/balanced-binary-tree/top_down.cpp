// Idea: follow the definition: compare the heights at the root, and then ask the same of both subtrees.
// Cost: O(n log n) time; O(height) stack.
// Subtle: comparing before descending keeps it from being quadratic, since a deep tree fails near the top.
#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) {
        if (!root) return true;
        return abs(height(root->left) - height(root->right)) <= 1 && isBalanced(root->left) &&
               isBalanced(root->right);
    }

private:
    static int height(const TreeNode* node) {
        return node ? 1 + max(height(node->left), height(node->right)) : 0;
    }
};
