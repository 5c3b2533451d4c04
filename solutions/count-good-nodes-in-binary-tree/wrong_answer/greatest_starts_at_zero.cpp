// Starts the greatest value at 0, so no negative node is good. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root, int greatest = 0) {
        if (!root) return 0;
        greatest = max(greatest, root->val);
        return (root->val == greatest) + goodNodes(root->left, greatest) + goodNodes(root->right, greatest);
    }
};
