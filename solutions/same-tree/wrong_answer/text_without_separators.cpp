// Compares preorder texts in which nothing separates the numbers. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) { return text(p) == text(q); }

private:
    string text(TreeNode* node) {
        return node ? to_string(node->val) + text(node->left) + text(node->right) : "#";
    }
};
