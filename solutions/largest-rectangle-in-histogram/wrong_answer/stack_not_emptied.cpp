// Never measures the bars that are still on the stack at the end.
#include <algorithm>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        stack<int> st;
        int best = 0;
        for (int i = 0; i < (int)heights.size(); st.push(i++)) {
            while (!st.empty() && heights[st.top()] > heights[i]) {
                int height = heights[st.top()];
                st.pop();
                best = max(best, height * (st.empty() ? i : i - st.top() - 1));
            }
        }
        return best;
    }
};
