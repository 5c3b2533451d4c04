// Idea: write the preorder with a mark for each missing child, and read it back in the same order.
// Cost: O(n) time; O(n) memory.
// Subtle: the marks fix the shape. Values may repeat, so no pair of plain traversals would.
#include <sstream>
#include <string>
using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream out;
        write(root, out);
        return out.str();
    }

    TreeNode* deserialize(const string& data) {
        istringstream in(data);
        return read(in);
    }

private:
    static void write(const TreeNode* node, ostringstream& out) {
        if (!node) {
            out << "# ";
            return;
        }
        out << node->val << ' ';
        write(node->left, out);
        write(node->right, out);
    }

    static TreeNode* read(istringstream& in) {
        string word;
        in >> word;
        if (word == "#") return nullptr;
        auto* node = new TreeNode(stoi(word));
        node->left = read(in);
        node->right = read(in);
        return node;
    }
};
