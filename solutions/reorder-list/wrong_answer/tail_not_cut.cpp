// Leaves the new last node pointing into the list, which makes a cycle.
#include <vector>
using namespace std;

class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (; head; head = head->next) nodes.push_back(head);
        for (int i = 0, j = nodes.size() - 1; i < j; i++, j--) {
            nodes[i]->next = nodes[j];
            nodes[j]->next = nodes[i + 1];
        }
    }
};
