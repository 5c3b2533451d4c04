// Idea: stand on the node before each pair, and rewire the three links around it.
// Cost: O(n) time; O(1) memory.
class Solution {
public:
    ListNode* swapPairs(ListNode* head) {
        ListNode before_head(0, head);
        ListNode* before = &before_head;
        while (before->next && before->next->next) {
            ListNode* first = before->next;
            ListNode* second = first->next;
            first->next = second->next;
            second->next = first;
            before->next = second;
            before = first;
        }
        return before_head.next;
    }
};
