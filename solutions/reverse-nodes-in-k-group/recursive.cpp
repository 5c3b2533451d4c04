// Idea: deal with everything after the first group, then push that group's nodes one by one in front of it.
// Cost: O(n) time; O(n / k) stack.
class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode* rest = head;
        for (int i = 0; i < k; ++i) {
            if (!rest) return head;
            rest = rest->next;
        }
        ListNode* result = reverseKGroup(rest, k);
        for (int i = 0; i < k; ++i) {
            ListNode* following = head->next;
            head->next = result;
            result = head;
            head = following;
        }
        return result;
    }
};
