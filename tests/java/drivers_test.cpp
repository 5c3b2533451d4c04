// Java on each linked value and driver: the solutions in fixtures/, to the problems of the C++ tests.
#include "tests/java/java_desk.h"
#include "tests/support/mistake.h"

namespace gridjudge::tests {
namespace {

const std::vector<Mistake> java_mistakes{
    {"ancestor", "!= null ? root :", "!= null ? new TreeNode(root.val) :", "a new node with the value"},
    {"twin", "return second;", "return first;", "which is not in `second`"},
    {"loop-start", "return head;", "if (seen.size() > 3) seen.iterator().next().val = 101; return head;",
     "`head` must be left as it was"},
    {"junction", "x != y", "x != y && !(x != null && y != null && x.val == y.val)", ""},
    {"unlink", "node.val = node.next.val;", "node.val = node.next.val % 100;", ""},
    {"graph-copy", "add(copyGraph(other))", "add(other.val == 4 ? other : copyGraph(other))",
     "shares the node with the value"},
    {"random-copy", "= made.get(at.random)", "= at.val == 1 ? null : made.get(at.random)", ""},
    {"link-levels", "= level.get(i);", "= level.get(i == 2 ? 0 : i);", "has a cycle"},
    {"mirror", "mirror(child);", "if (child.children.size() < 3) mirror(child);", ""},
    {"quad-and", "return new Node(false, true);", "return (made);", ""},
    {"one-level", "at.next.prev = last;", "at.next.prev = (at);", "`prev` of the node"},
    {"team-weight", "teamWeight(staff, other)", "Math.max(teamWeight(staff, other), -3)", ""},
    {"tree-text", "Integer.parseInt(word)", "Math.abs(Integer.parseInt(word))", ""},
    {"leaves", "addAll(0, pending", "addAll(pending", ""},
    {"read-nested", "Integer.parseInt(word)", "Integer.parseInt(word) % 100", ""},
    {"look-ahead", "{ return held; }", "{ return held > 50 ? null : held; }", "`look` returned null"},
    {"first-broken", "low + (n - low) / 2", "(low)", "more than the 64 times allowed"},
    {"summit", "length() - 1", "length() + 1", "the index is out of range"},
    {"open-lock", "i < length;", "i < Math.min(length, 5);", ""},
    {"swap-halves", "n >>> 16", "n >> 16", ""},
    {"ten-sides", "both < 40", "both < 49", ""},
    {"deck", "nextInt(i + 1)", "nextInt(Math.max(i, 1))", ""},
};

class JavaDrivers : public JavaDesk, public testing::WithParamInterface<Mistake> {};

TEST_P(JavaDrivers, TheRightSolutionPassesAndTheWrongOneIsCaught) {
    const Mistake& mistake = GetParam();
    const bool is_random = fs::exists(in_source("tests/random/fixtures/cases/" + mistake.problem));
    fs::copy(in_source(is_random ? "tests/random/fixtures" : "tests/linked/fixtures"), desk.path(),
             fs::copy_options::recursive);
    const std::string text = read_file(in_source("tests/java/fixtures/" + mistake.problem + ".java"));
    json right =
        judge("stress", text, {"--problem", mistake.problem, "-j", "1", "--seed", "1", "--cases", "3000"});
    EXPECT_EQ(right["verdict"], "AC") << right;

    ASSERT_THAT(text, HasSubstr(mistake.right));
    json wrong = judge("submit", replace_all(text, mistake.right, mistake.wrong),
                       {"--problem", mistake.problem, "-j", "1", "--repro", "repro.java"});
    ASSERT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_THAT(message_of(wrong), HasSubstr(mistake.words));

    // Each replay compiles the whole driver, so one problem stands for each way of answering.
    if (!contains(" ancestor deck graph-copy open-lock tree-text ", " " + mistake.problem + " ")) return;
    const Finished shown = replay("repro.java");
    EXPECT_THAT(shown.out, HasSubstr(is_random ? "only the judge can say" : "wrong answer")) << shown.err;
    EXPECT_EQ(shown.status, is_random ? 2 : 1);
    if (is_random) return;
    desk.write("repro.java", replace_all(desk.read("repro.java"), mistake.wrong, mistake.right));
    const Finished mended = replay("repro.java");
    EXPECT_EQ(mended.status, 0) << mended.out << mended.err;
}

INSTANTIATE_TEST_SUITE_P(Every, JavaDrivers, testing::ValuesIn(java_mistakes),
                         [](const auto& one) { return replace_all(one.param.problem, "-", "_"); });

}  // namespace
}  // namespace gridjudge::tests
