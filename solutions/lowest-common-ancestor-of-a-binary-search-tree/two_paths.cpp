// Idea: search for each node, and take the last node that the two searches share.
// Cost: O(height) time; O(height) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        const vector<TreeNode*> to_p = path(root, p);
        const vector<TreeNode*> to_q = path(root, q);
        return *(ranges::mismatch(to_p, to_q).in1 - 1);
    }

private:
    static vector<TreeNode*> path(TreeNode* node, const TreeNode* target) {
        vector<TreeNode*> nodes{node};
        while (node != target) {
            node = target->val < node->val ? node->left : node->right;
            nodes.push_back(node);
        }
        return nodes;
    }
};
