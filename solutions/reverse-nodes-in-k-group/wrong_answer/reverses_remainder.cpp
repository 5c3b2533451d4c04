// Also reverses a last group of fewer than k nodes.
class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode *node = head, *result = nullptr;
        for (int i = 0; i < k && node; i++) {
            ListNode* after = node->next;
            node->next = result;
            result = node;
            node = after;
        }
        if (node) head->next = reverseKGroup(node, k);
        return result;
    }
};
