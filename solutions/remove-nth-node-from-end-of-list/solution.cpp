// Idea: send one pointer n nodes ahead; when it reaches the last node, the other is just before the target.
// Cost: O(length) time, in one pass; O(1) memory.
// Subtle: both start at a node in front of the head, so removing the head is no special case.
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode before_head(0, head);
        ListNode* ahead = &before_head;
        ListNode* behind = &before_head;
        for (int i = 0; i < n; ++i) ahead = ahead->next;
        while (ahead->next) {
            ahead = ahead->next;
            behind = behind->next;
        }
        behind->next = behind->next->next;
        return before_head.next;
    }
};
