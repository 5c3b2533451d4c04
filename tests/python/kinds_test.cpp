// Python on each kind of problem: those of tests/linked and tests/random, with the solutions in fixtures/.
#include "tests/python/desk.h"
#include "tests/support/mistake.h"

namespace gridjudge::tests {
namespace {

const std::vector<Mistake> slips{
    {"ancestor", "return root if", "return TreeNode(root.val) if", "a new node with the value"},
    {"bead", "choice(self.values)", "choice(self.values) + 0.0", "`any` returned the float"},
    {"deck", "        return self.cards\n\n", "\n", "`restore` returned None instead of a list"},
    {"first-broken", "bisect_left(range(n), True, key=isBroken, lo=1)", "next(filter(isBroken, count(1)))",
     "more than the 64 times allowed"},
    {"graph-copy", "[copy_of(other) for", "[other for", "shares the node with the value"},
    {"junction", "    return x", "    a.val += 1\n        return x", "must be left as it was"},
    {"leaves", "reversed(self.pending.pop().getList())", "self.pending.pop().getList()", ""},
    {"link-levels", "left.next = right", "left.next, right.next = right, left", "has a cycle"},
    {"look-ahead", "self.seen or [self.iterator.next()]", "self.seen or [self.iterator.next() % 50]", ""},
    {"loop-start", "return head", "return head and head.next", ""},
    {"mirror", "[self.mirror(child) for", "[child.val for", "nodes that lead to the int"},
    {"one-level", "= before, after", "= None, after", "`prev` of the node"},
    {"open-lock", "> base", "< base", ""},
    {"quad-and", "Node(0, 1,", "Node(1, 1,", ""},
    {"random-copy", "made.get(old.random)", "old.random", "every node of it must be a new one"},
    {"read-nested", "return made(json.loads(s))", "return json.loads(s)", "instead of a NestedInteger"},
    {"summit", "ridge.get(i + 1)", "ridge.get(i - 9)", "the index is out of range"},
    {"swap-halves", " & 0xFFFFFFFF", "", "does not fit in an unsigned 32-bit integer"},
    {"team-weight", "sum(self", "sum(2 * self", ""},
    {"ten-sides", "% 10 + 1", "% 10 + 1.5", "instead of an integer"},
    {"tree-text", "TreeNode(word,", "TreeNode(word + ' ',", "a node whose `val` is the str"},
    {"twin", "return second", "return first", "which is not in `second`"},
    {"unlink", "node.val, node.next =", "node, _ =", ""},
};

class PythonKind : public testing::TestWithParam<Mistake> {
protected:
    PythonKind() {
        for (const char* fixtures : {"tests/linked/fixtures", "tests/random/fixtures"})
            fs::copy(in_source(fixtures), desk.path(), fs::copy_options::recursive);
    }

    const Desk desk;
};

TEST_P(PythonKind, TheRightSolutionPassesAndTheWrongOneIsCaughtAndReproduced) {
    const Mistake& slip = GetParam();
    const std::string right = read_file(in_source("tests/python/fixtures/" + slip.problem + ".py"));
    desk.write("right.py", right);
    json accepted = desk.result({"submit", "right.py", "-j", "1"});
    EXPECT_EQ(accepted["verdict"], "AC") << accepted;
    EXPECT_EQ(accepted["problem"], slip.problem);
    EXPECT_GT(accepted["cases"], 50) << accepted;

    ASSERT_THAT(right, HasSubstr(slip.right));
    desk.write("wrong.py", replace_all(right, slip.right, slip.wrong));
    json wrong = desk.result({"submit", "wrong.py", "-j", "1", "--repro", "repro.py"});
    ASSERT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_THAT(message_of(wrong), HasSubstr(slip.words));

    const Finished failing = run_reproduction(desk);
    EXPECT_EQ(failing.status, 1) << failing.err;
    EXPECT_THAT(failing.out, HasSubstr("wrong answer"));

    const std::string program = desk.read("repro.py");
    const std::size_t start = program.find("class ", program.find("== The solution =="));
    const std::size_t end = program.find("# ======== The failing case");
    desk.write("repro.py",
               program.substr(0, start) + right.substr(right.find("class ")) + program.substr(end));
    const Finished mended = run_reproduction(desk);
    const bool is_random = fs::exists(in_source("tests/random/fixtures/cases/" + slip.problem));
    EXPECT_EQ(mended.status, is_random ? 2 : 0) << mended.out << mended.err;
    EXPECT_THAT(mended.out, HasSubstr(is_random ? "the results are random" : "right answer"));
}

INSTANTIATE_TEST_SUITE_P(Kinds, PythonKind, testing::ValuesIn(slips),
                         [](const auto& test) { return replace_all(test.param.problem, "-", "_"); });

}  // namespace
}  // namespace gridjudge::tests
