// Idea: reverse the first half while a fast pointer finds the middle, then compare outwards from there.
// Cost: O(n) time; O(1) memory. The list is left in two pieces.
// Subtle: with an odd length the middle node has no partner and is skipped.
class Solution {
public:
    bool isPalindrome(ListNode* head) {
        ListNode* left = nullptr;
        ListNode* right = head;
        const ListNode* fast = head;
        while (fast && fast->next) {
            fast = fast->next->next;
            ListNode* following = right->next;
            right->next = left;
            left = right;
            right = following;
        }
        if (fast) right = right->next;
        for (; left; left = left->next, right = right->next) {
            if (left->val != right->val) return false;
        }
        return true;
    }
};
