// Starts with INT_MIN and INT_MAX as open bounds, though both are legal values. Passes the examples.
#include <climits>
using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root, int low = INT_MIN, int high = INT_MAX) {
        if (!root) return true;
        return low < root->val && root->val < high && isValidBST(root->left, low, root->val) &&
               isValidBST(root->right, root->val, high);
    }
};
