// Idea: before going left, point the left subtree's last node back at this one, so that no stack is needed.
// Cost: O(n) time; O(1) memory beyond the answer.
// Subtle: finding that link in place means that the left subtree is done. Removing it restores the tree.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        TreeNode* node = root;
        while (node) {
            TreeNode* before = node->left;
            while (before && before->right && before->right != node) before = before->right;
            if (before && !before->right) {
                before->right = node;
                node = node->left;
            } else {
                if (before) before->right = nullptr;
                values.push_back(node->val);
                node = node->right;
            }
        }
        return values;
    }
};
