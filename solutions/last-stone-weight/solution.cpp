// Idea: play the game, with a max-heap to supply the two heaviest stones.
// Cost: O(n log n) time; O(n) memory.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap(stones.begin(), stones.end());
        while (heap.size() > 1) {
            const int heaviest = heap.top();
            heap.pop();
            const int difference = heaviest - heap.top();
            heap.pop();
            if (difference > 0) heap.push(difference);
        }
        return heap.empty() ? 0 : heap.top();
    }
};
