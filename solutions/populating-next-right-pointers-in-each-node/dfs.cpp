// Idea: link the two subtrees of each node down the seam between them, and then link within each.
// Cost: O(n) time; O(log n) stack.

class Solution {
public:
    Node* connect(Node* root) {
        if (!root) return nullptr;
        for (Node *a = root->left, *b = root->right; a; a = a->right, b = b->left) a->next = b;
        connect(root->left);
        connect(root->right);
        return root;
    }
};
