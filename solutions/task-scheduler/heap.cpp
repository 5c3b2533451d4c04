// Idea: in each unit run the ready letter with the most jobs left; letters that must wait stand in a queue.
// Cost: O(tasks) time, as the heap holds at most 26 letters and idle stretches are skipped; O(1) memory.
#include <array>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> copies{};
        for (const char task : tasks) ++copies[task - 'A'];
        priority_queue<int> ready;
        for (const int left : copies) {
            if (left > 0) ready.push(left);
        }
        queue<Waiting> waiting;
        int now = 0;
        while (!ready.empty() || !waiting.empty()) {
            if (ready.empty()) now = waiting.front().until;
            if (!waiting.empty() && waiting.front().until == now) {
                ready.push(waiting.front().left);
                waiting.pop();
            }
            ++now;
            if (ready.top() > 1) waiting.push({ready.top() - 1, now + n});
            ready.pop();
        }
        return now;
    }

private:
    struct Waiting {
        int left;
        int until;
    };
};
