// Linked values and drivers, through the real program, on the problems in fixtures/.
#include "tests/judge/common.h"
#include "tests/support/mistake.h"

namespace gridjudge::tests {
namespace {

const std::vector<Mistake> mistakes{
    {"ancestor", "&& right ? root", "&& right ? new TreeNode(root->val)", "a new node with the value"},
    {"twin", "return second;", "return first;", "which is not in `second`"},
    {"loop-start", "return head;", "if (seen.size() > 3) (*seen.begin())->val = 101; return head;",
     "`head` must be left as it was"},
    {"junction", "x != y", "x != y && !(x && y && x->val == y->val)", ""},
    {"unlink", "*node = *gone;", "*node = ListNode(gone->val, gone->next ? gone->next->next : nullptr);", ""},
    {"graph-copy", "push_back(copyGraph(other))", "push_back(other->val == 4 ? other : copyGraph(other))",
     "shares the node with the value"},
    {"random-copy", "= made[at->random]", "= at->val == 1 ? at->random : made[at->random]",
     "every node of it must be a new one", "[[[1,0]]]"},
    {"link-levels", "if (i > 0)", "if (i == 2) level[i]->next = level[0]; if (i > 0)", "has a cycle"},
    {"mirror", "mirror(child);", "if (child->children.size() < 3) mirror(child);", ""},
    {"quad-and", "return new Node(false, true);", "return made;", ""},
    {"one-level", "if (at->next) at->next->prev = last;", "", "`prev` of the node"},
    {"team-weight", "teamWeight(staff, other)", "max(teamWeight(staff, other), -3)", ""},
    {"tree-text", "return parse(in);\n    }\n};", "return kept;\n    }\n};", ""},
    {"leaves", "while (!pending.empty() &&", "int n = 0; while (n++ < 3 && !pending.empty() &&", ""},
    {"read-nested", "NestedInteger(number)", "NestedInteger(number % 100)", ""},
    {"look-ahead", "Iterator(*this).next()", "Iterator(*this).next() % 50", ""},
    {"first-broken", "low + (n - low) / 2", "low", "more than the 64 times allowed"},
    {"summit", "length() - 1", "length() + 1", "the index is out of range"},
    {"open-lock", "i < length;", "i < min(length, 5);", "", R"(["aaaaab",6])"},
    {"swap-halves", "| n >> 16", "| int(n) >> 16", "", "[2147483648]"},
};

class Linked : public testing::TestWithParam<Mistake> {
protected:
    Linked() { fs::copy(in_source("tests/linked/fixtures"), desk.path(), fs::copy_options::recursive); }

    std::string reference() const { return "solutions/" + GetParam().problem + "/solution.cpp"; }

    json submit(const std::string& file) const {
        return desk.result({"submit", file, "--problem", GetParam().problem, "-j", "1"});
    }

    const Desk desk;
};

TEST_P(Linked, TheRightSolutionPassesAndTheWrongOneIsCaught) {
    const Mistake& mistake = GetParam();
    json right = submit(reference());
    EXPECT_EQ(right["verdict"], "AC") << right;
    EXPECT_GT(right["cases"], 200) << right;

    ASSERT_THAT(desk.read(reference()), HasSubstr(mistake.right));
    desk.write("wrong.cpp", replace_all(desk.read(reference()), mistake.right, mistake.wrong));
    json wrong = submit("wrong.cpp");
    ASSERT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_THAT(message_of(wrong), HasSubstr(mistake.words));
    EXPECT_LT(wrong["failure"]["input"].dump().size(), 70) << wrong;
    if (!mistake.input.empty()) {
        EXPECT_EQ(wrong["failure"]["input"].dump(), mistake.input);
    }
}

TEST_P(Linked, GeneratedCasesAreReadBack) {
    for (const char* format : {"text", "jsonl"}) {
        const Finished made = desk.judge({"gen", GetParam().problem, "--count", "40", "--format", format});
        desk.write("made.txt", made.out);
        json result =
            desk.result({"run", reference(), "--problem", GetParam().problem, "--input", "made.txt"});
        EXPECT_EQ(result["verdict"], "AC") << result;
        EXPECT_EQ(result["compared"], 40) << made.err;
    }
}

INSTANTIATE_TEST_SUITE_P(, Linked, testing::ValuesIn(mistakes),
                         [](const auto& one) { return replace_all(one.param.problem, "-", "_"); });

TEST(LinkedReference, IsItselfHeldToAnEvidentAnswer) {
    const Desk desk;
    fs::copy(in_source("tests/linked/fixtures"), desk.path(), fs::copy_options::recursive);
    const std::string file = "solutions/open-lock/solution.cpp";
    EXPECT_THAT(desk.result({"submit", file}).dump(), testing::Not(HasSubstr("own code")));
    desk.write(file, replace_all(desk.read(file), "i < length;", "i < min(length, 5);"));
    json wrong = desk.result({"submit", file});
    EXPECT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_EQ(wrong["failure"]["expected_by"], "the problem's definition");
}

TEST(LinkedRemarks, ExplainTheLengthOfANestedInteger) {
    const Desk desk;
    fs::copy(in_source("tests/linked/fixtures"), desk.path(), fs::copy_options::recursive);
    EXPECT_THAT(desk.result({"submit", "solutions/leaves/solution.cpp"}).dump(),
                HasSubstr("items[*].length <= 10 (the integers in one NestedInteger)"));
}

TEST(LinkedIdentity, ANewNodeIsNotTakenForADeletedOne) {
    const Desk desk;
    fs::copy(in_source("tests/linked/fixtures"), desk.path(), fs::copy_options::recursive);
    const std::string frees =
        replace_all(desk.read("solutions/tree-text/solution.cpp"), "kept = root;", "delete root;");
    desk.write("frees.cpp", frees);
    desk.write("own.cpp", "struct TreeNode { int val; TreeNode *left, *right; };\n" + frees);
    for (const char* file : {"frees.cpp", "own.cpp"})
        EXPECT_EQ(desk.result({"submit", file})["verdict"], "AC");
}

TEST(LinkedIdentity, AnAnswerThatIsNamedByItsValueIsNeverAmbiguous) {
    const Desk desk;
    desk.write("cases/last/problem.toml", R"toml(format = 1
signature = "ListNode* last(ListNode* head)"
output = "node(head)"
constraints = ["1 <= head.length <= 9", "0 <= head[*] <= 9"]
)toml");
    desk.write("last.cpp", solution_with("ListNode* last(ListNode* head) { return head; }"));
    desk.write("twins.txt", "[4,4]\n");
    const Finished run = desk.judge({"run", "last.cpp", "--input", "twins.txt"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("unique(head)"));
}

TEST(LinkedIdentity, ParametersNamedLikeNodesPointIntoTheTreeWithoutAManifest) {
    const Desk desk;
    const auto finder = [](const std::string& is_it) {
        return solution_with("bool has(TreeNode* root, TreeNode* p) { return root && (" + is_it +
                             " || has(root->left, p) || has(root->right, p)); }");
    };
    desk.write("pointers.cpp", finder("root == p"));
    desk.write("values.cpp", finder("root->val == p->val"));
    EXPECT_EQ(desk.result({"stress", "pointers.cpp", "--against", "values.cpp", "--cases", "500"})["verdict"],
              "AC");
}

TEST(LinkedRepro, ShowsTheSameFaultWithoutTheJudge) {
    for (const Mistake& mistake : mistakes) {
        if (mistake.problem != "graph-copy" && mistake.problem != "first-broken") continue;
        const Desk desk;
        fs::copy(in_source("tests/linked/fixtures"), desk.path(), fs::copy_options::recursive);
        const std::string right = desk.read("solutions/" + mistake.problem + "/solution.cpp");
        desk.write("wrong.cpp", replace_all(right, mistake.right, mistake.wrong));
        desk.result({"submit", "wrong.cpp", "--repro", "repro.cpp"});
        const Finished run = desk.shell("g++ -std=c++2b repro.cpp -o repro && ./repro");
        EXPECT_EQ(run.status, 1) << run.err;
        EXPECT_THAT(run.out, HasSubstr(mistake.words));
    }
}

}  // namespace
}  // namespace gridjudge::tests
