// Idea: go down while both values are on one side; the first node that lies between them is where they part.
// Cost: O(height) time; O(1) memory.
// Subtle: either node may have the greater value, and either may be the answer itself.
#include <algorithm>
using namespace std;

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        const int low = min(p->val, q->val);
        const int high = max(p->val, q->val);
        TreeNode* node = root;
        while (node->val < low || node->val > high) node = node->val < low ? node->right : node->left;
        return node;
    }
};
