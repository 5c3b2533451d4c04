// Idea: clean the tail, then drop the head if the tail starts with the same value.
// Cost: O(n) time and stack.
class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        if (!head || !head->next) return head;
        head->next = deleteDuplicates(head->next);
        return head->val == head->next->val ? head->next : head;
    }
};
