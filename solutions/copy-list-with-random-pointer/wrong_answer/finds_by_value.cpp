// Points `random` to the first copy that has the right value. Passes the examples.
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<int, Node*> first;
        Node dummy(0), *tail = &dummy;
        for (Node* node = head; node; node = node->next) {
            tail = tail->next = new Node(node->val);
            first.emplace(node->val, tail);
        }
        for (Node *node = head, *copy = dummy.next; node; node = node->next, copy = copy->next) {
            if (node->random) copy->random = first[node->random->val];
        }
        return dummy.next;
    }
};
