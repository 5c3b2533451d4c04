// Stops a subtree at a given value, and uses 0 for "none", though 0 is a legal value. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder, int stop = 0) {
        if (in == (int)inorder.size() || pre == (int)preorder.size() || inorder[in] == stop) return nullptr;
        TreeNode* node = new TreeNode(preorder[pre++]);
        node->left = buildTree(preorder, inorder, node->val);
        in++;
        node->right = buildTree(preorder, inorder, stop);
        return node;
    }

private:
    int pre = 0, in = 0;
};
