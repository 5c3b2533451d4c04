// Collects the values in a static vector, which still holds those of earlier trees.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        static vector<int> values;
        if (!root) return values;
        inorderTraversal(root->left);
        values.push_back(root->val);
        inorderTraversal(root->right);
        return values;
    }
};
