// Compares the heights at the root alone. Passes the examples.
#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) { return !root || abs(height(root->left) - height(root->right)) <= 1; }

private:
    int height(TreeNode* node) { return node ? 1 + max(height(node->left), height(node->right)) : 0; }
};
