#include "language/cpp/reader/test_support.h"

namespace gridjudge {
namespace {

using testing::HasSubstr;

// The signatures, or the message of the Error.
std::string inferred(const std::string& text, const std::vector<std::string>& preferred = {}) {
    std::string signatures;
    const std::string error = error_from([&] {
        const Harness harness = SourceFile("mine.cpp", text).infer_harness(preferred);
        for (const Signature& method : harness.methods()) {
            signatures += spelling(method) + ";";
        }
    });
    return signatures + error;
}

TEST(Inference, PicksTheMethodThatIsNoHelper) {
    for (const char* text :
         {"struct Dsu { int find(int x) { } };\nclass Solution { int hidden() { } public: Solution() { } "
          "~Solution() { }\n"
          "static bool less(int a, int b) { } void dfs(int i) { dfs(i); } int f(int n, int depth) { }\n"
          "int f(int n) { sort(a, b, less); dfs(0); return f(n, 0); } };",
          "#define int long long\nusing I = int;\nstruct Solution { I f(I n, int depth = 0); int other(); "
          "};\nI Solution::f(I n, int) { }",
          "struct Solution { int f_slow(int n) { } int f(int n) { } int f2(int n) { } void show(set<int> s) "
          "{ } };",
          "struct Dsu { int find(int x) { } };\nint g() { Dsu d; } int f(int n) { Dsu d; return g(); } int "
          "main() { f(1); }",
          "struct Solution { int f(int n) { } static void runTests() { Solution().f(1); } };",
          "int f(int n) { } void test_case(int n, int expected) { f(n); }",
          "struct Renamed { int f(int n) { } };\nvoid test(int n) { Renamed().f(n); } int main() { test(1); "
          "}"}) {
        EXPECT_EQ(inferred(text), "int f(int n);") << text;
    }
}

TEST(Inference, NeedsAPreferenceBetweenUnrelatedMethods) {
    const std::string text = "struct Solution { int f(int n) { } void g(vector<int>& a) { } };";
    EXPECT_THAT(inferred(text), HasSubstr("cannot tell which of `f`, `g` is the solution"));
    EXPECT_EQ(inferred(text, {"dfs", "g"}), "void g(vector<int>& a);");
    EXPECT_THAT(SourceFile("mine.cpp", "int h() { } int main() { }" + text).function_names(),
                testing::ElementsAre("f", "g", "h"));
}

TEST(Inference, RecognisesADesignClass) {
    const std::string queue =
        "struct Node { int weight() { } };\nclass Queue { Node* n; public: explicit Queue(int size) : n{} { "
        "reset(); }\n"
        "void reset() { } void link(Node* a) { } int peek() { } int pop() { link(n); return peek(); } };\n";
    EXPECT_EQ(inferred(queue), "Queue(int size);int peek();int pop();");
    EXPECT_EQ(inferred(queue, {"pop"}), "Queue(int size);int pop();");
    EXPECT_EQ(inferred(queue + "/* obj->reset();\n int x = obj->pop(); */"),
              "Queue(int size);void reset();int pop();");
    EXPECT_EQ(inferred("struct Solution { Solution(vector<int>& w) { } int pick() { } };"),
              "Solution(vector<int>& w);int pick();");
    EXPECT_EQ(inferred("struct Stack { void push(int x) { } int top() { } };"),
              "Stack();void push(int x);int top();");
}

TEST(Inference, SaysWhyItFails) {
    EXPECT_THAT(inferred("\nstruct Solution { Node* copy(Node* n) { } };"),
                HasSubstr("mine.cpp:2: in `copy`, the type `Node*` is not supported"));
    EXPECT_THAT(inferred("class Solution { int f() { } };"), HasSubstr("no public method"));
    EXPECT_THAT(inferred("int main() { }"), HasSubstr("found no class"));
    EXPECT_THAT(inferred("def f(x): pass"), HasSubstr("Python"));
}

}  // namespace
}  // namespace gridjudge
