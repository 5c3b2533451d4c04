#include <gtest/gtest.h>

#include <atomic>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/text.h"

namespace gridjudge {

TEST(Files, AWriteThatIsNotFinishedLeavesNothing) {
    const TemporaryFolder folder;
    const fs::path path = folder.path() / "notes.txt";
    replace_file(path, "old");
    {
        AtomicFile file(path);
        file.write("half of the new");
        EXPECT_EQ(read_file(path), "old");
    }
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()), 1);
    replace_file(path, "new");
    EXPECT_EQ(read_file(path), "new");
}

TEST(Files, CreatingMakesFoldersAndNeverOverwrites) {
    const TemporaryFolder folder;
    const fs::path path = folder.path() / "a" / "b" / "c.bin";
    const std::string bytes("\0\r\n\xff", 4);
    create_file(path, bytes);
    EXPECT_THROW(create_file(path, "other"), Error);
    EXPECT_EQ(read_file(path), bytes);
}

TEST(Files, ReadingStopsAtTheLimitAndRefusesWhatIsNoFile) {
    const TemporaryFolder folder;
    create_file(folder.path() / "five", "12345");
    EXPECT_EQ(read_file(folder.path() / "five", 5), "12345");
    EXPECT_THROW(read_file(folder.path() / "five", 4), Error);
    EXPECT_THROW(read_file(folder.path() / "missing"), Error);
    EXPECT_THROW(read_file(folder.path()), Error);
}

TEST(Files, ATemporaryFolderGoesWithItsContents) {
    fs::path path;
    {
        const TemporaryFolder folder;
        path = folder.path();
        create_file(path / "inner" / "file", "x");
    }
    EXPECT_FALSE(fs::exists(path));
}

TEST(Text, SplitsTrimsAndReplaces) {
    EXPECT_EQ(split_lines("a\n\nb\n"), (std::vector<std::string_view>{"a", "", "b"}));
    EXPECT_TRUE(split_lines("").empty());
    EXPECT_EQ(trim(" \t a b\r\n"), "a b");
    EXPECT_EQ(trim("  "), "");
    EXPECT_EQ(replace_all("aXa", "a", "aa"), "aaXaa");
    EXPECT_EQ(replace_all("ab", "", "x"), "ab");
    EXPECT_EQ(ascii_lower("@AZ[É"), "@az[É");
}

TEST(Text, WritesCountsForPeople) {
    EXPECT_EQ(with_commas(999), "999");
    EXPECT_EQ(with_commas(1'002'003), "1,002,003");
    EXPECT_EQ(counted(1, "case"), "1 case");
    EXPECT_EQ(counted(0, "case"), "0 cases");
}

TEST(Text, SuggestsOnlyANameThatIsClose) {
    const std::vector<std::string> names{"word-search", "detect-cycles-in-2d-grid", "x"};
    EXPECT_EQ(did_you_mean("Word-Serch", names), "; did you mean 'word-search'?");
    EXPECT_EQ(did_you_mean("detect-cycle", names), "; did you mean 'detect-cycles-in-2d-grid'?");
    EXPECT_EQ(did_you_mean("palindrome", names), "");
    EXPECT_EQ(did_you_mean("y", names), "");
}

TEST(Text, QuotesWhatAShellWouldReadOtherwise) {
    EXPECT_EQ(shell_quote("dir/mine.cpp#2"), "dir/mine.cpp#2");
    EXPECT_EQ(shell_quote("#2"), "'#2'");
    EXPECT_EQ(shell_quote(""), "''");
    EXPECT_EQ(shell_quote("it's $HOME"), R"('it'\''s $HOME')");
}

TEST(Text, ColumnsCountCharacters) {
    const std::string_view text = "one\né→x";
    EXPECT_STREQ(error_at("f.txt", position_of(text, text.find('x')), "bad").what(), "f.txt:2:3: bad");
}

TEST(Hash, TheOrderAndBoundariesOfPartsCount) {
    const std::set<std::string> digests{Digest().add("ab").add("c").hex(), Digest().add("a").add("bc").hex(),
                                        Digest().add("c").add("ab").hex(), Digest().add("abc").hex(),
                                        Digest().add("abc").add("").hex()};
    EXPECT_EQ(digests.size(), 5U);
    EXPECT_TRUE(digests.contains(Digest().add("abc").hex()));
    EXPECT_EQ(Digest().hex().size(), 32U);
}

TEST(Parallel, VisitsEachIndexOnce) {
    for (const unsigned jobs : {1U, 3U, 200U}) {
        std::vector<int> visits(100);
        parallel_for(visits.size(), jobs, [&](std::size_t i) { ++visits[i]; });
        EXPECT_EQ(visits, std::vector(100, 1));
    }
}

TEST(Parallel, RethrowsTheFailureWithTheLowestIndex) {
    std::atomic<int> started = 0;
    std::string reported;
    try {
        parallel_for(1000, 4, [&](std::size_t i) {
            ++started;
            if (i >= 7) throw Error("index {}", i);
        });
    } catch (const Error& error) {
        reported = error.what();
    }
    EXPECT_EQ(reported, "index 7");
    EXPECT_LE(started, 7 + 4);
}

TEST(Parallel, ALazyValueOrItsFailureIsMadeOnce) {
    const Lazy<int> value;
    std::atomic<int> made = 0;
    parallel_for(50, 4, [&](std::size_t) { EXPECT_EQ(value.get([&] { return ++made; }), 1); });
    const Lazy<int> failed;
    EXPECT_THROW(failed.get([]() -> int { throw Error("no"); }), Error);
    EXPECT_THROW(failed.get([] { return 1; }), Error);
}

}  // namespace gridjudge
