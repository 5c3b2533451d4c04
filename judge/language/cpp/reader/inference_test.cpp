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
        const WiringKeys& keys = harness.wiring().keys;
        signatures += keys.node + keys.driver;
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

TEST(Inference, TellsTheFormOfNodeFromItsFields) {
    const auto form = [](const std::string& before, const std::string& body = "") {
        const std::string text = inferred(before + "\nstruct Solution { int f(Node* n) { " + body + " } };");
        return text.starts_with("int f(") ? text.substr(text.find(';') + 1) : "unknown";
    };
    EXPECT_EQ(
        form("/*\n * class Node {\n * public:\n *  int val; // any\n *  vector<Node*> children;\n * };\n */"),
        "n-ary tree");
    EXPECT_EQ(
        form("// struct Node { int val; Node *next, *random;\n// Node(int v) : val{v}, next{} { int x; } };"),
        "random list");
    EXPECT_EQ(form("struct Node { int val{0}; Node* prev = nullptr; Node* next; Node* child; };"),
              "multilevel list");
    EXPECT_EQ(form("", "return n->neighbors.size() + it->second;"), "graph");
    EXPECT_EQ(form("", "n->left->next = n->right;"), "next tree");
    EXPECT_EQ(form("", "return n->next->val;"), "unknown");
    EXPECT_EQ(form("", "return n->left->val;"), "unknown");
    EXPECT_EQ(form("struct Node { Node* children[26]; bool end; };", "n->children[0];"), "unknown");
}

TEST(Inference, OverlooksASolutionsOwnNodes) {
    const std::string node = "struct Node { int key, val; Node *prev, *next; };\n";
    EXPECT_EQ(inferred(node + "struct Solution { void show(Node* n) { } int f(int n) { } };"),
              "int f(int n);");
    EXPECT_EQ(inferred(node + "struct Cache { Cache(int n) { } Node* oldest() { } int get(int k) { } };"),
              "Cache(int n);int get(int k);");
}

TEST(Inference, RecognisesARoundTrip) {
    EXPECT_EQ(inferred("struct Codec { TreeNode* unpack(string s) { } void put(TreeNode* t, string& s) { }\n"
                       "string pack(TreeNode* t) { put(t, s); } };"),
              "Codec();string pack(TreeNode* t);TreeNode* unpack(string s);round_trip(pack, unpack)");
    EXPECT_THAT(inferred("struct Solution { string encode(string a) { } string decode(string b) { } };"),
                HasSubstr("round_trip(encode, decode, shared)"));
    EXPECT_EQ(inferred("struct Solution { string encode(string a) { } string decode(string b) { }\n"
                       "int f(string s) { decode(encode(s)); } };"),
              "int f(string s);");
    EXPECT_EQ(inferred("struct Shelf { int put(string s) { } string get(int k) { } };"),
              "Shelf();int put(string s);string get(int k);");
}

TEST(Inference, SaysWhyItFails) {
    EXPECT_THAT(inferred("\nstruct Solution { Node* copy(Node* n) { } };"),
                HasSubstr("mine.cpp:2: in `copy`, the fields of `Node*` do not show"));
    EXPECT_THAT(inferred("class Solution { int f() { } };"), HasSubstr("no public method"));
    EXPECT_THAT(inferred("int main() { }"), HasSubstr("found no class"));
    EXPECT_THAT(inferred("def f(x): pass"), HasSubstr("Python"));
}

}  // namespace
}  // namespace gridjudge
