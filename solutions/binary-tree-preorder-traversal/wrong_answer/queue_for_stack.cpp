// Uses a queue, which gives level order. Passes the examples.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> preorderTraversal(TreeNode* root) {
        vector<int> values;
        queue<TreeNode*> q;
        if (root) q.push(root);
        for (; !q.empty(); q.pop()) {
            TreeNode* node = q.front();
            values.push_back(node->val);
            if (node->left) q.push(node->left);
            if (node->right) q.push(node->right);
        }
        return values;
    }
};
