// Idea: count the whole groups; in each, move the node after the original first to the front, k - 1 times.
// Cost: O(n) time; O(1) memory.
class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        int length = 0;
        for (const ListNode* node = head; node; node = node->next) ++length;
        ListNode before_head(0, head);
        ListNode* before = &before_head;
        for (; length >= k; length -= k) {
            ListNode* last = before->next;
            for (int i = 1; i < k; ++i) {
                ListNode* moved = last->next;
                last->next = moved->next;
                moved->next = before->next;
                before->next = moved;
            }
            before = last;
        }
        return before_head.next;
    }
};
