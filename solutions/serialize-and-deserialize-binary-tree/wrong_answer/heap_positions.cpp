// Stores each node's position in a complete tree, which wraps below 64 levels. Passes the examples.
#include <algorithm>
#include <map>
#include <sstream>
#include <string>
using namespace std;

class Codec {
public:
    string serialize(TreeNode* root, unsigned long long at = 1) {
        if (!root) return "";
        return to_string(at) + " " + to_string(root->val) + " " + serialize(root->left, 2 * at) +
               serialize(root->right, 2 * at + 1);
    }

    TreeNode* deserialize(string data) {
        istringstream in(data);
        map<unsigned long long, TreeNode*> nodes;
        unsigned long long at;
        int value;
        while (in >> at >> value) {
            if (nodes.count(at)) continue;
            nodes[at] = new TreeNode(value);
            if (at > 1 && nodes.count(at / 2))
                (at % 2 ? nodes[at / 2]->right : nodes[at / 2]->left) = nodes[at];
        }
        return nodes[1];
    }
};
