// Idea: write the level order with marks for missing children; reading fills a queue of links in that order.
// Cost: O(n) time; O(n) memory.
#include <queue>
#include <sstream>
#include <string>
using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream out;
        queue<TreeNode*> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            const TreeNode* node = waiting.front();
            if (node) {
                out << node->val << ' ';
                waiting.push(node->left);
                waiting.push(node->right);
            } else {
                out << "# ";
            }
        }
        return out.str();
    }

    TreeNode* deserialize(const string& data) {
        istringstream in(data);
        TreeNode* root = nullptr;
        queue<TreeNode**> links;
        links.push(&root);
        for (string word; in >> word; links.pop()) {
            if (word == "#") continue;
            auto* node = new TreeNode(stoi(word));
            *links.front() = node;
            links.push(&node->left);
            links.push(&node->right);
        }
        return root;
    }
};
