#include "base/text.h"
#include "language/cpp/reader/test_support.h"

namespace gridjudge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool is_live(const std::string& opening) {
    return units_of(opening + "\n" + sum_class + "#endif\n").front().refusal.empty();
}

TEST(Preprocessing, KnowsWhichBranchIsLive) {
    for (const char* opening :
         {"#ifndef LOCAL", "#if 0\n#else", "#if __cplusplus >= 201703L && !defined(DEBUG)", "#ifdef INT_MAX",
          "#define WAY 2\n#if WAY == 1\n#elif WAY * 2 - 1 == (1 << 2) - 1",
          "#if 0\n#if 1\n#else\n#endif\n#else", "#if __has_include(<vector>)",
          "#define F(x) x\n#if F(0) ? 0 : 0x1"}) {
        EXPECT_TRUE(is_live(opening)) << opening;
    }
    for (const char* opening : {"#ifdef LOCAL", "#if 0", "#if 1\n#else", "#define A\n#undef A\n#ifdef A",
                                "#if 0\n#define A\n#endif\n#ifdef A", "#if 1 / 0", "#if 1\n#elif 1",
                                "#if __has_include(\"debug.h\")"}) {
        EXPECT_FALSE(is_live(opening)) << opening;
    }
}

TEST(Preprocessing, KeepsLinesAndColumnsButNoComments) {
    const Unit unit =
        only_unit_of("// one\n\n/* 2 */\tint x; /* a\nb */ in\\\nt y;\n" + sum_class + "/* open");
    EXPECT_EQ(unit.text, "#line 3 \"gridjudge_source_0\"\n        int x;\n     in\\\nt y;\n" + sum_class);
}

TEST(Preprocessing, GivesOneUnitForEveryWayOfSavingAFile) {
    const std::string clean = only_unit_of("\n" + sum_class).text;
    EXPECT_EQ(only_unit_of("\uFEFF\r\n" + replace_all(sum_class, "\n", "\r\n"), "$(x) '\".hpp").text, clean);
    EXPECT_EQ(only_unit_of("// \x81\x5C\n" + replace_all(sum_class, " ", "\u00A0")).text, clean);
    EXPECT_EQ(only_unit_of("\n" + replace_all(sum_class, "\n", "// \\")).text, clean);
}

TEST(Preprocessing, TellsAGbkTrailByteFromABackslash) {
    const std::string clean = only_unit_of("\n" + sum_class).text;
    // Some of these pairs are valid UTF-8 across the border of two characters.
    for (const std::string before : {"", "\xB5\xC4", "\xB5\xC2", "\xB5\xC4\xE4\xB8", "\x81\x5C", "\x81@ "}) {
        for (int lead = 0x81; lead < 0xFF; ++lead) {
            const std::string comment = "// \xD7\xEE" + before + static_cast<char>(lead) + "\\ \r\n";
            ASSERT_EQ(only_unit_of(comment + sum_class).text, clean) << lead;
        }
    }
    for (const std::string spliced : {"// \xD7\xEE\\\nint x;", "// \x81\x5C\\\nint x;", "// 乗\\\nint x;"}) {
        EXPECT_EQ(only_unit_of(fmt::format("{}\n{}", spliced, sum_class)).text,
                  only_unit_of("\n\n" + sum_class).text);
    }
}

TEST(Preprocessing, ListsMacrosAndDropsTuningPragmas) {
    const Unit unit = only_unit_of(
        "#pragma GCC optimize(\"O3\")\n#pragma GCC target(\"avx2\")\n"
        "#define int long long\n#define f(x) \\\n x\n#define f(x) x\n" +
        sum_class);
    EXPECT_THAT(unit.macros, ElementsAre("int", "f"));
    EXPECT_THAT(unit.text, lacks("pragma"));
}

TEST(Preprocessing, SurvivesMacrosThatNeverEndOrExplode) {
    std::string text = "#define A B A\n#define B A\n#define m0 x\n";
    for (int i = 1; i < 60; ++i) text += fmt::format("#define m{0} m{1} m{1}\n", i, i - 1);
    EXPECT_EQ(only_unit_of(text + returning("A m59")).refusal, "");
}

class LocalIncludes : public testing::Test {
protected:
    void save(const std::string& name, const std::string& text) { replace_file(folder_.path() / name, text); }
    Unit unit_of(const std::string& text) { return only_unit_of(text, folder_.path() / "mine.cpp"); }

    TemporaryFolder folder_;
};

TEST_F(LocalIncludes, AreInlinedAsFarAsTheyAreUsed) {
    save("lib/a.h", "#pragma once\n#include \"b.h\"\nint one() { return two(); }\nvoid show() { broken }\n");
    save("lib/b.h", "#include \"a.h\"\n\nint two() { return 2; }");
    const Unit unit = unit_of("#include \"lib\\a.h\"\n#include <lib/a.h>\n" + returning("one()"));
    EXPECT_EQ(unit.text,
              "#line 3 \"gridjudge_source_2\"\nint two() { return 2; }\n"
              "#line 3 \"gridjudge_source_1\"\nint one() { return two(); }\n"
              "#line 3 \"gridjudge_source_0\"\n" +
                  returning("one()"));
    EXPECT_THAT(unit.files.at(2).name, testing::EndsWith("lib/b.h"));
    EXPECT_THAT(unit.remarks, ElementsAre());
}

TEST_F(LocalIncludes, MayHoldTheClassOrTheNodeTypes) {
    save("a.h",
         "namespace lc { struct TreeNode { int val; }; }\nusing namespace lc;\n"
         "class Solution { TreeNode* t; public: int sum(vector<int>& a); };\n");
    const Unit unit = unit_of("#include \"a.h\"\nint Solution::sum(vector<int>& a) { return 0; }\n");
    EXPECT_EQ(unit.refusal, "");
    EXPECT_EQ(unit.own_nodes.at("TreeNode"), "lc::TreeNode");
}

TEST_F(LocalIncludes, ThatAreMissingOrNoRegularFilesGetOneRemark) {
    save("folder/x", "");
    const Unit unit = unit_of(
        "#include \"a.h\"\n#include \"a.h\"\n#include \"folder\"\n#include \"vector\"\n"
        "#include \"bits/stdc++.h\"\n#include \"math.h\"\n#if 0\n#include \"b.h\"\n#endif\n" +
        sum_class);
    EXPECT_THAT(unit.remarks, ElementsAre(HasSubstr("\"a.h\""), HasSubstr("\"folder\"")));
    EXPECT_THAT(unit.text, HasSubstr("#include <vector>\n#include <bits/stdc++.h>\n#include <math.h>\n"));
}

TEST_F(LocalIncludes, CountTowardTheLimitUnlessAGuardSkipsThem) {
    const std::string padding(max_source_bytes * 2 / 3, ' ');
    save("guarded.h", "#ifndef G\n#define G\n" + padding + "#endif\n");
    save("bare.h", padding);
    EXPECT_EQ(unit_of("#include \"guarded.h\"\n#include \"guarded.h\"\n" + sum_class).refusal, "");
    EXPECT_THAT(error_from([&] { unit_of("#include \"bare.h\"\n#include \"bare.h\"\n"); }),
                HasSubstr("with its local includes, is larger than the limit of 1 MiB"));
}

TEST_F(LocalIncludes, OfASupportFileAreSoughtInOtherFolders) {
    save("shared/go/rules.h", "int unused;\n");
    save("shared/shapes/random.h", "int shipped;\n");
    save("g.cpp", "#include \"shapes/random.h\"\n#include \"go/rules.h\"\n#include \"absent.h\"\n");
    EXPECT_EQ(read_support_unit(folder_.path() / "g.cpp", {folder_.path() / "shared"}).text,
              "#line 1 \"gridjudge_source_0\"\n#include \"shapes/random.h\"\n"
              "#line 1 \"gridjudge_source_1\"\nint unused;\n"
              "#line 3 \"gridjudge_source_0\"\n#include \"absent.h\"\n");
}

}  // namespace
}  // namespace gridjudge
