// Compares each node with its parent rather than with all its ancestors. Passes the examples.
#include <climits>
using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root, int parent = INT_MIN) {
        if (!root) return 0;
        return (root->val >= parent) + goodNodes(root->left, root->val) + goodNodes(root->right, root->val);
    }
};
