// Idea: keep a queue of the pairs of places that face each other across the middle.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    bool isSymmetric(TreeNode* root) {
        queue<pair<TreeNode*, TreeNode*>> facing;
        facing.emplace(root->left, root->right);
        while (!facing.empty()) {
            const auto [a, b] = facing.front();
            facing.pop();
            if (!a && !b) continue;
            if (!a || !b || a->val != b->val) return false;
            facing.emplace(a->left, b->right);
            facing.emplace(a->right, b->left);
        }
        return true;
    }
};
