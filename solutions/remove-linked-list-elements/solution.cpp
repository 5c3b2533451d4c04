// Idea: stand on the last node that is kept, and either skip the next one or step onto it.
// Cost: O(n) time; O(1) memory.
// Subtle: do not step after a removal, since the new next node may have to go too.
class Solution {
public:
    ListNode* removeElements(ListNode* head, int val) {
        ListNode before_head(0, head);
        for (ListNode* kept = &before_head; kept->next;) {
            if (kept->next->val == val) {
                kept->next = kept->next->next;
            } else {
                kept = kept->next;
            }
        }
        return before_head.next;
    }
};
