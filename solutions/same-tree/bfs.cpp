// Idea: walk both trees in step, with a queue of the places that must match.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        queue<pair<TreeNode*, TreeNode*>> places;
        places.emplace(p, q);
        while (!places.empty()) {
            const auto [a, b] = places.front();
            places.pop();
            if (!a && !b) continue;
            if (!a || !b || a->val != b->val) return false;
            places.emplace(a->left, b->left);
            places.emplace(a->right, b->right);
        }
        return true;
    }
};
