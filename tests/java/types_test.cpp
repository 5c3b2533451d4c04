// The Java types that may stand for a problem's.
#include "tests/java/java_desk.h"

namespace gridjudge::tests {
namespace {

class JavaTypes : public JavaDesk {
protected:
    void expect_right(const std::string& manifest, const std::string& one_case,
                      const std::string& methods) const {
        desk.write("cases/echo/problem.toml", "format = 1\n" + manifest + "\n");
        desk.write("cases/echo/examples.txt", one_case);
        json result = judge("run", "class Solution { " + methods + " }", {"--problem", "echo"});
        EXPECT_EQ(result["verdict"], "AC") << methods << result;
    }

    // Each of the Java types takes and returns the value.
    void expect_echo(const std::string& type, const std::string& value,
                     const std::vector<std::string>& java) const {
        for (const std::string& one : java) {
            expect_right(fmt::format("signature = \"{0} echo({0} x)\"", type),
                         fmt::format("Input: x = {0}\nOutput: {0}\n", value),
                         fmt::format("public {0} echo({0} x) {{ return x; }}", one));
        }
    }
};

TEST_F(JavaTypes, ArraysListsAndBoxesServeAlike) {
    expect_echo("vector<vector<int>>", "[[1,-2147483648],[]]",
                {"int[][]", "List<List<Integer>>", "ArrayList<long[]>", "List<Integer>[]"});
    expect_echo("vector<long long>", "[9007199254740993]", {"long[]", "LinkedList<Long>"});
    expect_echo("vector<double>", "[0.25,-3]", {"double[]"});
    expect_echo("vector<bool>", "[true,false]", {"boolean[]", "List<Boolean>"});
    expect_echo("vector<ListNode*>", "[[1,2],[]]", {"ListNode[]"});
    expect_echo("uint32_t", "4294967295", {"int", "long"});
}

TEST_F(JavaTypes, StringsAndCharactersServeAlike) {
    expect_echo("vector<string>", R"(["a\"b",""])", {"String[]", "char[][]"});
    expect_echo("vector<vector<char>>", R"([["a","b"]])", {"String[]", "List<List<Character>>"});
    expect_echo("string", "\"naïve\"", {"String"});
}

TEST_F(JavaTypes, OfOverloadsThePublicOneWithTheUsualTypesIsCalled) {
    expect_right("signature = \"int echo(int x)\"", "Input: x = 4\nOutput: 4\n",
                 "public int echo(long x) { return 0; } public static int echo(int x) { return x; } "
                 "private int echo(Integer x) { return 0; } public int echo(String x) { return 0; }");
}

TEST_F(JavaTypes, AnAnswerMayBeLeftInAnArgument) {
    expect_right("signature = \"void echo(vector<int>& x)\"\noutput = \"x\"",
                 "Input: x = [2,1]\nOutput: [1,2]\n", "public void echo(List<Integer> x) { x.sort(null); }");
    expect_right("signature = \"int echo(vector<char>& x)\"\noutput = \"x\"",
                 "Input: x = [\"b\",\"a\"]\nOutput: [\"a\"]\n",
                 "public int echo(char[] x) { Arrays.sort(x); return 1; }");
}

TEST_F(JavaTypes, AProblemIsInferredFromJavaAndCheckedAcrossLanguages) {
    desk.write(
        "brute.cpp",
        solution_with("long long longest(vector<string>& words, int k) { long long most = 0; "
                      "for (auto& w : words) most = max<long long>(most, w.size()); return most * k; }"));
    const auto stress = [&](const char* cast) {
        return judge("stress",
                     fmt::format("class Solution {{ public long longest(List<String> words, int k) {{ return "
                                 "{}words.stream().mapToInt(String::length).max().orElse(0) * k; }} }}",
                                 cast),
                     {"--against", "brute.cpp", "--where", "1 <= k <= 2000000000", "--seconds", "1"});
    };
    EXPECT_EQ(stress("(long) ")["verdict"], "AC");
    EXPECT_EQ(stress("")["verdict"], "WA");
}

}  // namespace
}  // namespace gridjudge::tests
