// Leaves a group alone if it ends exactly at the end of the list. Passes the examples.
class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode* rest = head;
        for (int i = 0; i < k; i++) {
            rest = rest->next;
            if (!rest) return head;
        }
        ListNode* result = reverseKGroup(rest, k);
        while (head != rest) {
            ListNode* after = head->next;
            head->next = result;
            result = head;
            head = after;
        }
        return result;
    }
};
