// Leaves the old head pointing to the second node, which makes a cycle.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode* result = reverseList(head->next);
        head->next->next = head;
        return result;
    }
};
