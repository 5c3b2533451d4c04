// What the tests of Java share.
#pragma once

#include "tests/judge/common.h"

namespace gridjudge::tests {

// A solution to the problem that add_total makes. `first` is on line 3, and `members` on line 6.
inline std::string java_total(std::string_view first, std::string_view members = "") {
    return fmt::format(
        "class Solution {{\npublic int total(int[] nums) {{\n{}\nreturn "
        "Arrays.stream(nums).sum();\n}}\n{}\n}}\n",
        first, members);
}

class JavaDesk : public testing::Test {
protected:
    JavaDesk() { add_total(desk); }

    json judge(const std::string& command, std::string_view text, std::vector<std::string> more = {}) const {
        desk.write("mine.java", text);
        more.insert(more.begin(), {command, "mine.java"});
        return desk.result(more);
    }

    json run(std::string_view text) const { return judge("run", text, {"--problem", "total"}); }

    // Runs a reproduction by the command in its opening comment.
    Finished replay(const std::string& file) const {
        return desk.shell(fmt::format(
            R"sh(PATH="${{JAVA_HOME:+$JAVA_HOME/bin:}}$PATH"; eval "$(sed -n 's|^//  *javac|javac|p' {})")sh",
            file));
    }

    Desk desk;
};

}  // namespace gridjudge::tests
