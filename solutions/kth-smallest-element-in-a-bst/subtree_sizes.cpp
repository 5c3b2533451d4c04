// Idea: the size of a node's left subtree says whether the k-th value is in it, at the node, or to the right.
// Cost: O(n) expected time to count, and then O(height) for any k; O(n) memory.
#include <unordered_map>
using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        measure(root);
        const TreeNode* node = root;
        while (true) {
            const int rank = size_of[node->left] + 1;
            if (k == rank) return node->val;
            if (k < rank) {
                node = node->left;
            } else {
                k -= rank;
                node = node->right;
            }
        }
    }

private:
    unordered_map<const TreeNode*, int> size_of;

    int measure(const TreeNode* node) {
        const int nodes = node ? 1 + measure(node->left) + measure(node->right) : 0;
        size_of[node] = nodes;
        return nodes;
    }
};
