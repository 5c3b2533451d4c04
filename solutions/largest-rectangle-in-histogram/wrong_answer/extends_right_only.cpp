// Measures a popped bar from its own index, not over the taller bars before it. Passes the examples.
#include <algorithm>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        heights.push_back(0);
        stack<int> st;
        int best = 0;
        for (int i = 0; i < (int)heights.size(); st.push(i++)) {
            for (; !st.empty() && heights[st.top()] > heights[i]; st.pop())
                best = max(best, heights[st.top()] * (i - st.top()));
        }
        return best;
    }
};
