// Idea: take each course after its prerequisites, depth-first; meeting a course of the current path is a
// cycle.
// Cost: O(V + E) time and memory.
// Subtle: two states are not enough, since a course that is finished may be met again.
#include <vector>
using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        state.assign(numCourses, State::Unseen);
        for (const auto& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        for (int course = 0; course < numCourses; ++course) {
            if (!take(course)) return false;
        }
        return true;
    }

private:
    enum class State { Unseen, OnPath, Taken };
    vector<vector<int>> needs;
    vector<State> state;

    bool take(int course) {
        if (state[course] != State::Unseen) return state[course] == State::Taken;
        state[course] = State::OnPath;
        for (const int earlier : needs[course]) {
            if (!take(earlier)) return false;
        }
        state[course] = State::Taken;
        return true;
    }
};
