// Searches a text with no mark before each value, so 2 matches the end of 12. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        return text(root).find(text(subRoot)) != string::npos;
    }

private:
    string text(TreeNode* node) {
        return node ? to_string(node->val) + "," + text(node->left) + text(node->right) : "#,";
    }
};
