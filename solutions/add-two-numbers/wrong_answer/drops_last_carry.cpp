// Stops when both lists end, even if a carry is left.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        ListNode dummy, *tail = &dummy;
        for (int sum = 0; l1 || l2; sum /= 10) {
            if (l1) sum += l1->val, l1 = l1->next;
            if (l2) sum += l2->val, l2 = l2->next;
            tail = tail->next = new ListNode(sum % 10);
        }
        return dummy.next;
    }
};
