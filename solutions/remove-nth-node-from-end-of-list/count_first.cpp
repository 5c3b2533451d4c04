// Idea: measure the list, then walk to the link that leads to node length - n and make it skip that node.
// Cost: O(length) time, in two passes; O(1) memory.
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        int length = 0;
        for (const ListNode* node = head; node; node = node->next) ++length;
        ListNode** link = &head;
        for (int i = 0; i < length - n; ++i) link = &(*link)->next;
        *link = (*link)->next;
        return head;
    }
};
