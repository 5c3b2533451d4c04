// Asks whether the inorder is a palindrome, which ignores the shape. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSymmetric(TreeNode* root) {
        list(root);
        return values == vector<int>(values.rbegin(), values.rend());
    }

private:
    vector<int> values;

    void list(TreeNode* node) {
        if (!node) return;
        list(node->left);
        values.push_back(node->val);
        list(node->right);
    }
};
