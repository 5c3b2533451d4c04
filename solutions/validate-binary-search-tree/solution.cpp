// Idea: the ancestors of a node leave it an open interval of values, which it splits between its children.
// Cost: O(n) time; O(height) stack.
// Subtle: any int may be a value, so the first bounds need a wider type.
#include <climits>
using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) { return within(root, LLONG_MIN, LLONG_MAX); }

private:
    static bool within(const TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return within(node->left, low, node->val) && within(node->right, node->val, high);
    }
};
