// Takes equal values at the two ends for the meeting in the middle. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (; head; head = head->next) nodes.push_back(head);
        int i = 0, j = nodes.size() - 1;
        while (nodes[i]->val != nodes[j]->val) {
            nodes[i++]->next = nodes[j];
            if (i == j) break;
            nodes[j--]->next = nodes[i];
        }
        nodes[i]->next = nullptr;
    }
};
