// Never looks at the head's own value.
class Solution {
public:
    ListNode* removeElements(ListNode* head, int val) {
        for (ListNode* node = head; node; node = node->next) {
            while (node->next && node->next->val == val) node->next = node->next->next;
        }
        return head;
    }
};
