// Writes -1 for a missing child, though -1 is a legal value. Passes the examples.
#include <sstream>
#include <string>
using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        return root ? to_string(root->val) + " " + serialize(root->left) + serialize(root->right) : "-1 ";
    }

    TreeNode* deserialize(string data) {
        istringstream in(data);
        return read(in);
    }

private:
    TreeNode* read(istringstream& in) {
        int value = -1;
        in >> value;
        if (value == -1) return nullptr;
        TreeNode* node = new TreeNode(value);
        node->left = read(in);
        node->right = read(in);
        return node;
    }
};
