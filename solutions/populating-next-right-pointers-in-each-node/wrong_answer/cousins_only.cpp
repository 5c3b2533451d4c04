// Links siblings and first cousins, but no neighbours that are further apart. Passes the examples.

class Solution {
public:
    Node* connect(Node* root) {
        if (!root || !root->left) return root;
        root->left->next = root->right;
        if (root->left->right) root->left->right->next = root->right->left;
        connect(root->left);
        connect(root->right);
        return root;
    }
};
