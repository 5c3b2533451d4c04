// Idea: a heap holds the first unused node of each list; the least of them comes next.
// Cost: O(k + N log k) time for N nodes; O(k) memory.
// Subtle: empty lists must stay out of the heap.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const auto later = [](const ListNode* a, const ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later);
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode before_head;
        for (ListNode* tail = &before_head; !heads.empty(); tail = tail->next) {
            ListNode* least = heads.top();
            heads.pop();
            if (least->next) heads.push(least->next);
            tail->next = least;
        }
        return before_head.next;
    }
};
