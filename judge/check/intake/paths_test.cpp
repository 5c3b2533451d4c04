#include "check/intake/paths.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "language/cpp/cpp.h"

namespace gridjudge {
namespace {

std::vector<SolutionPath> paths_at(const std::vector<std::string>& typed) {
    Cache unused("", 0);
    Progress progress;
    return expand_paths(typed, Languages(make_cpp(unused, progress, "", "")));
}

}  // namespace

TEST(Paths, AFolderGivesItsSolutionsInOrderOfName) {
    const TemporaryFolder folder;
    for (const char* name :
         {"b.cpp", "a/z.CC", "notes.md", "data/input.txt", ".git/x.cpp", "__MACOSX/b.cpp"}) {
        create_file(folder.path() / name, "");
    }
    std::vector<std::string> names;
    for (const SolutionPath& file : paths_at({folder.path()}))
        names.push_back(file.path.lexically_relative(folder.path()));
    EXPECT_EQ(names, (std::vector<std::string>{"a/z.CC", "b.cpp", "notes.md"}));
    EXPECT_THROW(paths_at({folder.path() / "data"}), Error);
}

TEST(Paths, ANumberAfterAHashSelectsUnlessItIsPartOfTheName) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "mine.cpp";
    create_file(file, "");
    create_file(file + "#3", "");
    EXPECT_EQ(paths_at({file + "#2"}).at(0).selected, 2U);
    EXPECT_EQ(paths_at({file + "#3"}).at(0).selected, 0U);
    for (const char* ending : {"#0", "#", "#2x", "x"})
        EXPECT_THROW(paths_at({file + ending}), Error) << ending;
}

TEST(Paths, AVariantsFolderNamesItsVerdict) {
    const TemporaryFolder folder;
    create_file(folder.path() / "cases/p/problem.toml", "format = 1\nsignature = \"int f(int n)\"");
    for (const char* name : {"solution.cpp", "brute_force/slow.cpp", "wrong_answer/off.cpp"}) {
        create_file(folder.path() / "solutions/p" / name, "");
    }
    const Catalogue catalogue(folder.path(), "", {{".cpp"}});
    const std::vector<SolutionPath> paths = variant_paths(catalogue, "p");
    ASSERT_EQ(paths.size(), 3U);
    EXPECT_FALSE(paths[0].expected || paths[0].pace == Pace::MayBeSlow);
    EXPECT_TRUE(!paths[1].expected && paths[1].pace == Pace::MayBeSlow);
    EXPECT_EQ(paths[2].expected, Verdict::WA);
    create_file(folder.path() / "solutions/p/wrong_anwser/typo.cpp", "");
    EXPECT_THROW(variant_paths(catalogue, "p"), Error);
}

}  // namespace gridjudge
