// Each way in which a Java solution can fail, and what must not count against it.
#include "tests/java/java_desk.h"

namespace gridjudge::tests {
namespace {

class JavaVerdicts : public JavaDesk {
protected:
    void expect(const std::string& text, const char* verdict, const std::string& words = "") const {
        json result = run(text);
        EXPECT_EQ(result["verdict"], verdict) << text << result;
        EXPECT_THAT(result.dump(), HasSubstr(words)) << text;
        EXPECT_THAT(message_of(result), Not(HasSubstr("gridjudge"))) << text;
        EXPECT_FALSE(contains(result.dump(), "\"prints\"") && !contains(text, "System.out")) << result;
    }
};

TEST_F(JavaVerdicts, CompileErrorsHaveTheUsersFileAndLine) {
    expect(java_total("int x = ;"), "CE", "mine.java:3: error: illegal start of expression");
    expect("package a.b;\n" + java_total("String s = 1;"), "CE", "mine.java:4: error: incompatible types");
    expect("class Solution { public int total(int[] nums) { return sum; } }", "CE",
           std::string("\\n") + std::string(55, ' ') + "^");
    expect("class Solution {\npublic int total(String nums) { return 0; } }", "CE",
           "mine.java:2: error: parameter 1 of `total` is String");
    expect(java_total("", "Solution(int size) {}"), "CE", "no constructor that takes 0 parameters");
}

TEST_F(JavaVerdicts, AnExceptionOrAnExitHasTheUsersLine) {
    expect(java_total("nums[7] = 0;"), "RE",
           "mine.java:3: uncaught exception java.lang.ArrayIndexOutOfBounds");
    expect(java_total("take();", "void take() { new ArrayDeque<Integer>().pop(); }"), "RE", "mine.java:6: ");
    expect(java_total("", "static int broken = Integer.parseInt(\"x\");"), "RE",
           "mine.java:6: uncaught exception java.lang.NumberFormatException");
    expect(java_total("System.exit(0);"), "RE", "mine.java:3: called exit(0)");
}

TEST_F(JavaVerdicts, EndlessRecursionIsAStackOverflowEvenIfItAllocates) {
    expect(java_total("down(0);", "int down(int n) { return down(n + 1) + 1; }"), "RE",
           "mine.java:6: stack overflow");
    expect(java_total("down(0);", "int down(int n) { return (\"\" + n).length() + down(n + 1); }"), "RE",
           "mine.java:6: stack overflow");
}

TEST_F(JavaVerdicts, DeepRecursionPasses) {
    expect(java_total(
               "down(500 * 500, 1, 2, 3);",
               "long down(int n, long a, long b, long c) { return n == 0 ? 0 : a + down(n - 1, b, c, a); }"),
           "AC");
}

TEST_F(JavaVerdicts, NullOrAWrongTypeIsAWrongAnswerThatSaysSo) {
    const auto returning = [](const char* type, const char* value) {
        return fmt::format("class Solution {{ public {} total(int[] nums) {{ return {}; }} }}", type, value);
    };
    expect(returning("Integer", "null"), "WA", "`total` returned null, where an int is expected");
    expect(returning("Object", "\"1\""), "WA", "returned a value of type String, where an int is expected");
    expect(returning("void", ""), "WA", "`total` is void");
    expect(returning("long", "(1L << 32) + 1"), "WA", "returned 4294967297, which does not fit an int");
}

TEST_F(JavaVerdicts, LimitsHold) {
    expect(java_total("for (long i = 1; i != 0; i |= 1) nums[0] += 0;"), "TLE", "400 ms");
    expect(java_total("Thread other = new Thread(() -> { for (;;); }); other.start(); try { other.join(); } "
                      "catch (Exception e) {}"),
           "TLE");
    expect(java_total("down(5000);", "void down(int n) { if (n > 0) { down(n - 1); down(n - 1); } }"), "TLE");
    expect(java_total("try { Thread.sleep(100000); } catch (Exception e) {}"), "TLE", "slept");
    expect(java_total("long[] all = new long[20_000_000];"), "MLE");
    expect(java_total("for (List<int[]> all = new LinkedList<>(); all != null;) all.add(new int[1000]);"),
           "MLE");
    expect(java_total("while (nums != null) System.out.println(\"again and again\".repeat(9));"), "OLE");
}

TEST_F(JavaVerdicts, GarbageDoesNotCountAndOneArrayMayFillTheLimit) {
    desk.write("cases/total/problem.toml",
               replace_all(desk.read("cases/total/problem.toml"), "= 200", "= 5000"));
    expect(java_total("for (int i = 0; i < 40; i++) kept = new byte[20 << 20];", "byte[] kept;"), "AC");
    expect(java_total("kept = new byte[60 << 20];", "byte[] kept;"), "AC");
}

TEST_F(JavaVerdicts, WarmingUpDoesNotCount) {
    desk.write("cases/total/problem.toml",
               replace_all(desk.read("cases/total/problem.toml"), "= 200", "= 10"));
    expect(java_total("Stream.of(1.5, 2.5).collect(Collectors.groupingBy(x -> String.format(\"%.1f\", x)));"),
           "AC");
}

TEST_F(JavaVerdicts, AStaticFieldIsStateThatCarriesOver) {
    json result = judge("submit", java_total("if (calls++ > 0) return 99;", "static int calls;"));
    EXPECT_EQ(result["verdict"], "WA") << result;
    EXPECT_THAT(message_of(result), HasSubstr("state carries over"));
}

TEST_F(JavaVerdicts, PrintsAreKeptAndNeverTakenForTheAnswer) {
    expect(java_total("System.out.printf(\"naïve %d%n\", 7); System.err.print('!'); System.out.close();"),
           "AC", "naïve 7\\n!");
}

TEST_F(JavaVerdicts, ItIsConfinedButHasTheJdksOwnFiles) {
    const std::string note = desk.write("note.txt", "text").string();
    const auto trying = [](const std::string& statement) {
        return java_total("try { " + statement +
                          " } catch (java.io.IOException e) { return 1; } nums[0] = 5;");
    };
    expect(trying("new java.io.FileOutputStream(\"" + note + "\").close();"), "AC");
    EXPECT_EQ(desk.read("note.txt"), "text");
    expect(
        java_total("UUID.randomUUID(); new java.security.SecureRandom().nextInt(); new Date().toString();"),
        "AC");
}

TEST_F(JavaVerdicts, AReferenceMayFailOnInputsThatHaveNoAnswer) {
    desk.write("brute.java",
               "class Solution { public int firstEven(int[] nums) { int i = 0; while (nums[i] % 2 != 0) i++; "
               "return i; } }");
    desk.write("fast.cpp", solution_with("int firstEven(vector<int>& nums) { for (int i = 0; i < "
                                         "ssize(nums); ++i) if (nums[i] % 2 == 0) return i; return -1; }"));
    json result = desk.result(
        {"stress", "fast.cpp", "--against", "brute.java", "--where", "answer_exists", "--seconds", "1"});
    EXPECT_EQ(result["verdict"], "AC") << result;
}

}  // namespace
}  // namespace gridjudge::tests
