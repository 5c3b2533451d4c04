// Every course once and after its prerequisites, or nothing where there is no such order.
#include <gridjudge/v1.h>

bool check(int numCourses, const std::vector<std::vector<int>>& prerequisites,
           const std::vector<int>& expected, const std::vector<int>& actual) {
    if (expected.empty()) return actual.empty();
    if (std::ssize(actual) != numCourses) return false;
    std::vector<int> position(numCourses, -1);
    for (int i = 0; i < numCourses; ++i) {
        const int course = actual[i];
        if (course < 0 || course >= numCourses || position[course] != -1) return false;
        position[course] = i;
    }
    return std::ranges::all_of(prerequisites,
                               [&](const auto& rule) { return position[rule[1]] < position[rule[0]]; });
}
