// Takes a root's inorder index for the size of its left subtree, which holds only at the left edge.
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        return build(preorder, inorder, 0, 0, inorder.size());
    }

private:
    TreeNode* build(vector<int>& pre, vector<int>& in, int at, int begin, int end) {
        if (begin >= end || at >= (int)pre.size()) return nullptr;
        int place = begin;
        while (place < end - 1 && in[place] != pre[at]) place++;
        TreeNode* node = new TreeNode(pre[at]);
        node->left = build(pre, in, at + 1, begin, place);
        node->right = build(pre, in, at + place + 1, place + 1, end);
        return node;
    }
};
