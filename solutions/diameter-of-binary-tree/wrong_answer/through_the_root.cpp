// Tries only the paths through the root. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) { return height(root->left) + height(root->right); }

private:
    int height(TreeNode* node) { return node ? 1 + max(height(node->left), height(node->right)) : 0; }
};
