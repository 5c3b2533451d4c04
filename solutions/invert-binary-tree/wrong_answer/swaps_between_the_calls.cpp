// Swaps between the two calls, so one subtree is inverted twice and the other never.
#include <utility>
using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        invertTree(root->left);
        swap(root->left, root->right);
        invertTree(root->right);
        return root;
    }
};
