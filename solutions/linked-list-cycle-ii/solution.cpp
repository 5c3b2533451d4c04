// Idea: let a slow and a fast pointer meet; walkers from there and from the head then meet at the entrance.
// Cost: O(n) time; O(1) memory.
// Subtle: at the meeting the slow pointer has walked whole laps' worth, so the second walkers are laps apart.
class Solution {
public:
    ListNode* detectCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        do {
            if (!fast || !fast->next) return nullptr;
            slow = slow->next;
            fast = fast->next->next;
        } while (slow != fast);
        while (head != slow) {
            head = head->next;
            slow = slow->next;
        }
        return head;
    }
};
