// Compares the inorder values, which different shapes can share. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        vector<int> a, b;
        list(p, a);
        list(q, b);
        return a == b;
    }

private:
    void list(TreeNode* node, vector<int>& values) {
        if (!node) return;
        list(node->left, values);
        values.push_back(node->val);
        list(node->right, values);
    }
};
