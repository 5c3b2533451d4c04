// Idea: merge the lists in pairs, then the results in pairs, as in a bottom-up merge sort.
// Cost: O(k + N log k) time for N nodes; O(1) memory.
#include <iterator>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const int k = ssize(lists);
        for (int gap = 1; gap < k; gap *= 2) {
            for (int i = 0; i + gap < k; i += 2 * gap) lists[i] = merged(lists[i], lists[i + gap]);
        }
        return k == 0 ? nullptr : lists[0];
    }

private:
    static ListNode* merged(ListNode* a, ListNode* b) {
        ListNode before_head;
        ListNode* tail = &before_head;
        while (a && b) {
            if (b->val < a->val) swap(a, b);
            tail->next = a;
            tail = a;
            a = a->next;
        }
        tail->next = a ? a : b;
        return before_head.next;
    }
};
