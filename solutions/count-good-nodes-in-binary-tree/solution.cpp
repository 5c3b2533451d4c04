// Idea: carry the greatest value so far down each path; a node that reaches it is good.
// Cost: O(n) time; O(height) stack.
#include <algorithm>
using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) { return good(root, root->val); }

private:
    static int good(const TreeNode* node, int greatest) {
        if (!node) return 0;
        greatest = max(greatest, node->val);
        return (node->val == greatest ? 1 : 0) + good(node->left, greatest) + good(node->right, greatest);
    }
};
