// Idea: the next preorder value is a subtree's root, and its place in the inorder splits that subtree in two.
// Cost: O(n) expected time; O(n) memory.
// Subtle: the left subtree must be built first, since both take their roots from one cursor.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        for (int i = 0; i < ssize(inorder); ++i) place_of[inorder[i]] = i;
        auto next = preorder.cbegin();
        return build(next, 0, ssize(inorder));
    }

private:
    unordered_map<int, int> place_of;

    // The subtree that fills places [begin, end) of the inorder.
    TreeNode* build(vector<int>::const_iterator& next, int begin, int end) {
        if (begin == end) return nullptr;
        auto* node = new TreeNode(*next++);
        const int place = place_of[node->val];
        node->left = build(next, begin, place);
        node->right = build(next, place + 1, end);
        return node;
    }
};
