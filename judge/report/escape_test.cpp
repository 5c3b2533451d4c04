#include "report/escape.h"

#include <gtest/gtest.h>

#include "report/test_samples.h"
#include "report/wording.h"

namespace gridjudge::report {

TEST(Escape, MakesControlsAndBrokenTextVisible) {
    EXPECT_EQ(visible(samples::hostile), R"(<i id="injected">&'\x1b[2J\n\xff\u202e]]>)");
    EXPECT_EQ(visible("网格 é \xc2\x9b \xed\xa0\x80 \xe7\xbd"), R"(网格 é \u009b \xed\xa0\x80 \xe7\xbd)");
    EXPECT_EQ(markup("<a href='x'>&\""), "&lt;a href=&#39;x&#39;&gt;&amp;&quot;");
    EXPECT_EQ(markup_lines("a\tb\r\n<\n"), "a    b\\r\n&lt;");
}

TEST(Escape, LeavesNoControlInAnyPairOfBytes) {
    for (int pair = 0; pair < 1 << 16; ++pair) {
        const std::string shown = visible(std::string{static_cast<char>(pair >> 8), static_cast<char>(pair)});
        ASSERT_EQ(visible(shown), shown);
        for (const char byte : shown) ASSERT_TRUE(byte != 0x7f && static_cast<unsigned char>(byte) >= ' ');
    }
}

TEST(Escape, MeasuresAndClipsByColumns) {
    EXPECT_EQ(columns("\x1b[1;31m网格\x1b[0m●"), 5U);
    EXPECT_EQ(columns("e\u0301\u200b😀："), 5U);
    EXPECT_EQ(clipped("abcde", 5), "abcde");
    EXPECT_EQ(clipped("abcdef", 5), "abcd…");
    EXPECT_EQ(clipped("网格网格", 6), "网格…");
}

TEST(Wording, RoundsFiguresBeforeChoosingTheirUnit) {
    EXPECT_EQ(format_ms(0.04123), "41.2 µs");
    EXPECT_EQ(format_ms(0.9999), "1.00 ms");
    EXPECT_EQ(format_ms(9.999), "10.0 ms");
    EXPECT_EQ(format_ms(999.9), "1.00 s");
    EXPECT_EQ(format_kib(132), "132 KiB");
    EXPECT_EQ(format_kib(5120), "5.0 MiB");
}

TEST(Wording, KeepsBothEndsOfALongText) {
    EXPECT_EQ(excerpt("1\n2\n3\n4\n5\n6\n7\n", 3), "1\n2\n… 4 more lines …\n7\n");
    EXPECT_EQ(excerpt("1\n2\n3\n4", 3), "1\n2\n3\n4\n");
}

}  // namespace gridjudge::report
