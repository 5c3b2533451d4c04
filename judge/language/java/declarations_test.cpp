#include "language/java/declarations.h"

#include <gmock/gmock.h>

#include "problem/test_problem.h"

namespace gridjudge::java {
namespace {

using testing::HasSubstr;

std::string starter_of(std::string_view signature, std::string_view more = "") {
    return starter_class(problem_with_rules(signature, "", more).harness);
}

TEST(JavaStarter, HasJavasTypesAndNoKeywordAsAName) {
    EXPECT_EQ(
        starter_of("long long f(vector<vector<char>>& grid, vector<string>& words, bool final)"),
        "class Solution {\n    public long f(char[][] grid, String[] words, boolean final_) {\n\n    }\n}\n");
}

TEST(JavaStarter, ShowsTheNodesThatAreSupplied) {
    const std::string text = starter_of("Node* f(Node* root)", "node = \"graph\"");
    EXPECT_THAT(text, HasSubstr("//     public List<Node> neighbors"));
    EXPECT_THAT(text, HasSubstr("\n    public Node f(Node root) {"));
}

TEST(JavaStarter, InheritsProvidedFunctions) {
    const std::string text = starter_of(
        "int f(int n)",
        "[[provided]]\nsignature = \"bool isBadVersion(int version)\"\nreturns = \"version >= n\"");
    EXPECT_THAT(text, HasSubstr("//     boolean isBadVersion(int version);"));
    EXPECT_THAT(text, HasSubstr("class Solution extends VersionControl {"));
}

TEST(JavaStarter, AWrapperOfAnIteratorIsOne) {
    const std::string text =
        starter_of("Ahead(vector<int>& nums)",
                   "arguments = { nums = \"iterator(nums)\" }\n"
                   "[[method]]\nsignature = \"int next()\"\n[[method]]\nsignature = \"bool hasNext()\"");
    EXPECT_THAT(
        text,
        HasSubstr("class Ahead implements Iterator<Integer> {\n    public Ahead(Iterator<Integer> nums)"));
    EXPECT_THAT(text, HasSubstr("public Integer next()"));
}

}  // namespace
}  // namespace gridjudge::java
