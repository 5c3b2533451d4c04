// Java files as people keep them, and the JDK that reads them.
#include "tests/java/java_desk.h"

namespace gridjudge::tests {
namespace {

using JavaFiles = JavaDesk;

TEST_F(JavaFiles, APackageAPublicClassAMainAndImportsOfSuppliedClassesDoNoHarm) {
    json result = run(R"(package my.practice;
import my.shared.ListNode;
import javafx.util.Pair;
public class Totals {
    public static void main(String[] arguments) { System.exit(1); }
    public int total(int[] nums) {
        Function<Integer, BigInteger> big = BigInteger::valueOf;
        Pair<ListNode, Integer> pair = new javafx.util.Pair<>(new ListNode(IntStream.of(nums).sum()), 0);
        return Set.of(pair).contains(new Pair<>(pair.getKey(), 0)) ? big.apply(pair.getKey().val).intValue() : -1;
    }
})");
    EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_F(JavaFiles, ItsOwnPairAndNodeAreKept) {
    json result =
        run("record Pair(int a, int b) {}\nclass Node { char letter; }\nclass TreeNode { long size; }\n" +
            java_total("nums[0] += new Pair(0, 1).a() + new Node().letter + new TreeNode().size;"));
    EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_F(JavaFiles, TheSolutionMayBeInsideAWrapperWithAMain) {
    json result = run(
        "public class P1 {\npublic static void main(String[] a) { Solution s = new P1().new Solution(); }\n" +
        java_total("") + "}\n");
    EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_F(JavaFiles, EachSolutionOfAFileIsJudgedAlone) {
    desk.write("two.java", java_total("") + java_total("nums[9] = 0;"));
    const std::vector<json> results = desk.results({"run", "two.java"});
    ASSERT_EQ(results.size(), 2);
    EXPECT_EQ(results[0]["verdict"], "AC") << results[0];
    EXPECT_THAT(results[1].dump(), HasSubstr("two.java:10: "));
}

TEST_F(JavaFiles, CodeForJava21RunsOrSaysWhatItNeeds) {
    const bool is_older = contains(desk.judge({"doctor"}).out, "LeetCode has 21");
    for (const std::string& text :
         {java_total("nums[0] = new ArrayList<>(List.of(nums[0])).getFirst();"),
          java_total("nums[0] = Math.clamp(nums[0], -10, 10);"),
          java_total("Object o = 1; switch (o) { case Integer i -> {} default -> {} }"),
          java_total("Object o = 1; if (o instanceof Point(int x, int y)) return x;",
                     "record Point(int x, int y) {}")}) {
        json result = run(text);
        EXPECT_EQ(result["verdict"], is_older ? "CE" : "AC") << result;
        EXPECT_EQ(contains(message_of(result), "needs Java 21"), is_older) << result;
    }
    json wrong_anywhere = run(java_total("Queue<Integer> queue = new LinkedList<>(); queue.getFirst();"));
    EXPECT_EQ(wrong_anywhere["verdict"], "CE");
    EXPECT_THAT(message_of(wrong_anywhere), Not(HasSubstr("Java 21")));
}

TEST_F(JavaFiles, AMissingJdkIsNamedWithItsPackage) {
    desk.environment.push_back("JAVA_HOME=" + desk.path().string());
    desk.write("mine.java", java_total(""));
    const Finished finished = desk.judge({"run", "mine.java"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.out + finished.err, HasSubstr("default-jdk-headless"));
    EXPECT_EQ(desk.judge({"doctor"}).status, 0);
}

TEST_F(JavaFiles, TheUsersOptionsForJavaDoNotReachOurTools) {
    desk.environment.insert(desk.environment.end(), {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "CLASSPATH=/nowhere"});
    EXPECT_EQ(run(java_total("// " + desk.path().string()))["verdict"], "AC");
}

TEST_F(JavaFiles, TheCacheMayHaveAnyName) {
    desk.environment.push_back("JUDGE_CACHE=" + (desk.path() / "José's cache").string());
    json result = run(java_total(""));
    EXPECT_EQ(result["verdict"], "AC") << result;
}

using JavaReplay = JavaDesk;

TEST_F(JavaReplay, ShowsEachVerdictUntilItIsMended) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"if (nums.length > 1) return 77;", "returned  77"},
        {"if (nums.length > 1) nums[9] = 0;", "ArrayIndexOutOfBounds"},
        {"if (nums.length > 1) System.exit(0);", "called System.exit"},
        {"if (calls++ > 0) return 77;", "after     1 other input"},
        {"while (nums != null) {}", "over the time limit"},
        {"long[] all = new long[20_000_000];", "OutOfMemoryError"},
        {"while (nums != null) System.out.print(\"-\".repeat(999));", "printed too much"}};
    for (const auto& [fault, words] : faults) {
        desk.write("C:\\users.java", "package mine;\npublic " + java_total(fault, "static int calls;"));
        desk.result({"submit", "C:\\users.java", "--repro", "repro.java"});
        const Finished shown = replay("repro.java");
        EXPECT_EQ(shown.status, 1) << fault;
        EXPECT_THAT(shown.out + shown.err, HasSubstr(words));
    }
    desk.write("repro.java", replace_all(desk.read("repro.java"), faults.back().first, ""));
    EXPECT_THAT(replay("repro.java").out, HasSubstr("right answer"));
}

}  // namespace
}  // namespace gridjudge::tests
