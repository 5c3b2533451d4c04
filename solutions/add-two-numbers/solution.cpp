// Idea: add column by column, as on paper; a list that has ended supplies zeros.
// Cost: O(m + n) time; O(1) memory beyond the answer.
// Subtle: a carry out of the last column is one more digit.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        ListNode before_head;
        ListNode* tail = &before_head;
        for (int sum = 0; l1 || l2 || sum > 0; sum /= 10) {
            if (l1) {
                sum += l1->val;
                l1 = l1->next;
            }
            if (l2) {
                sum += l2->val;
                l2 = l2->next;
            }
            tail->next = new ListNode(sum % 10);
            tail = tail->next;
        }
        return before_head.next;
    }
};
