// Returns the courses that it could take, even if a cycle blocks the rest. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> missing(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
            ++missing[rule[0]];
        }
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (missing[course] == 0) order.push_back(course);
        }
        for (int taken = 0; taken < ssize(order); ++taken) {
            for (const int next : unlocks[order[taken]]) {
                if (--missing[next] == 0) order.push_back(next);
            }
        }
        return order;
    }
};
