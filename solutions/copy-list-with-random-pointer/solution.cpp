// Idea: make a twin of every node, then translate both pointers through a map from node to twin.
// Cost: O(n) expected time; O(n) memory.
// Subtle: values repeat, so the key is the node's address.
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<const Node*, Node*> twin{{nullptr, nullptr}};
        for (const Node* node = head; node; node = node->next) twin[node] = new Node(node->val);
        for (const Node* node = head; node; node = node->next) {
            twin[node]->next = twin[node->next];
            twin[node]->random = twin[node->random];
        }
        return twin[head];
    }
};
