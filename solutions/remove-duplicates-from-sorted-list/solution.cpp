// Idea: equal values are neighbours, so let each kept node skip the copies that follow it.
// Cost: O(n) time; O(1) memory.
class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        for (ListNode* node = head; node; node = node->next) {
            while (node->next && node->next->val == node->val) node->next = node->next->next;
        }
        return head;
    }
};
