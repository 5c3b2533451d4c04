#include "language/cpp/reader/test_support.h"

namespace gridjudge {
namespace {

std::string respelled(std::string_view text, bool constructor = false) {
    return spelling(parse_signature(text, constructor));
}

TEST(ParseSignature, ReadsEveryOrdinaryType) {
    for (const char* text : {"void f()", "bool f(char c, int i, long long l, double d, string s)",
                             "vector<vector<string>> f(vector<vector<vector<bool>>>& v)",
                             "TreeNode* f(vector<ListNode*>& lists, ListNode* head)"}) {
        EXPECT_EQ(respelled(text), text);
    }
    EXPECT_EQ(respelled("Counter(int start)", true), "Counter(int start)");
}

TEST(ParseSignature, AcceptsOtherSpellings) {
    EXPECT_EQ(
        respelled("static std::int64_t f( const std::vector< std::vector<long> > &a, ::std::string const& s,"
                  "long long int n, struct TreeNode *root, vector<int> &b, signed k = g(1, 2)) const;"),
        "long long f(vector<vector<long long>> a, string s, long long n, TreeNode* root, vector<int>& b, int "
        "k)");
    EXPECT_EQ(respelled("int f(void)"), "int f()");
}

TEST(ParseSignature, NamesUnnamedParameters) {
    EXPECT_EQ(respelled("int f(long long, const string, std::string, int arg1)"),
              "int f(long long arg1_, string arg2, string arg3, int arg1)");
}

TEST(ParseSignature, NamesAndLocatesAnUnsupportedType) {
    for (const std::string type : {"Node", "map<int, int>", "unsigned long", "uint64_t", "float", "ListNode",
                                   "int*", "vector<void>", "TreeNode**", "void"}) {
        try {
            parse_signature("int f(int n, " + type + " x)");
            ADD_FAILURE() << type;
        } catch (const SyntaxError& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("`" + type + "` is not supported"));
            EXPECT_EQ(error.offset, 13U);
        }
    }
}

TEST(ParseSignature, RejectsWhatIsNoSignature) {
    for (const char* text : {"", "int f", "f(int x)", "int (int x)", "int f(int x", "int f(int x) y",
                             "int f(int x,)", "int f(int x, int x)"}) {
        EXPECT_THROW(parse_signature(text), SyntaxError) << text;
    }
    EXPECT_THROW(parse_signature("int Counter()", true), SyntaxError);
}

}  // namespace
}  // namespace gridjudge
