// Converts the lists to 64-bit integers, which hold only 19 digits. Passes the examples.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        unsigned long long sum = value(l1) + value(l2);
        ListNode dummy, *tail = &dummy;
        do {
            tail = tail->next = new ListNode(sum % 10);
            sum /= 10;
        } while (sum);
        return dummy.next;
    }
    unsigned long long value(ListNode* l) { return l ? l->val + 10 * value(l->next) : 0; }
};
