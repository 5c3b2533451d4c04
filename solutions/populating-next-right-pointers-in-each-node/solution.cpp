// Idea: walk along a level that is already linked, and link the children below it.
// Cost: O(n) time; O(1) memory.

class Solution {
public:
    Node* connect(Node* root) {
        for (Node* first = root; first && first->left; first = first->left) {
            for (Node* node = first; node; node = node->next) {
                node->left->next = node->right;
                if (node->next) node->right->next = node->next->left;
            }
        }
        return root;
    }
};
