#include "base/encoding.h"

#include <gtest/gtest.h>

namespace gridjudge {
namespace {

template <class Unit>
std::string as_bytes(std::basic_string_view<Unit> units, bool big_endian) {
    std::string bytes;
    for (const Unit unit : units) {
        for (std::size_t i = 0; i < sizeof unit; ++i) {
            bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
        }
    }
    return bytes;
}

TEST(DecodeText, LeavesPlainUtf8Alone) {
    for (const char* text : {"", "a", "int x;\n", "输入：é 😀\n"}) EXPECT_EQ(decode_text(text), text);
}

TEST(DecodeText, DropsTheMarkAndUnifiesLineEnds) {
    EXPECT_EQ(decode_text("\uFEFFa\r\nb\rc\r\r\nd\r\re\r"), "a\nb\nc\nd\n\ne\n");
}

TEST(DecodeText, ReadsWideEncodingsWithOrWithoutAMark) {
    const std::u16string_view utf16 = u"\uFEFFint x; // 输入 😀\r\n";
    const std::u32string_view utf32 = U"\uFEFFint x; // 输入 😀\r\n";
    for (const bool big_endian : {false, true}) {
        for (const std::size_t skipped : {0, 1}) {
            EXPECT_EQ(decode_text(as_bytes(utf16.substr(skipped), big_endian)), "int x; // 输入 😀\n");
            EXPECT_EQ(decode_text(as_bytes(utf32.substr(skipped), big_endian)), "int x; // 输入 😀\n");
        }
    }
}

TEST(DecodeText, KeepsSurrogatePairsWholeInLongText) {
    std::u16string wide = u"\uFEFF";
    std::string expected;
    for (int i = 0; i < 2000; ++i) {
        wide += u"😀";
        expected += "😀";
    }
    EXPECT_EQ(decode_text(as_bytes<char16_t>(wide, false)), expected);
}

TEST(DecodeText, MarksAWideFileThatWasCutShort) {
    EXPECT_EQ(decode_text(as_bytes<char16_t>(u"\uFEFFab", false) + "c"), "ab\uFFFD");
}

TEST(DecodeText, DoesNotTakeAStrayZeroForUtf16) {
    const std::string text("[1,2]\0\n", 7);
    EXPECT_EQ(decode_text(text), text);
}

TEST(DecodeText, ReadsGbk) {
    EXPECT_EQ(decode_text("\xCA\xE4\xC8\xEB\xA3\xBA[1]\n\xCA\xE4\xB3\xF6\xA3\xBA[2]\n"),
              "输入：[1]\n输出：[2]\n");
}

TEST(DecodeText, ReadsAGbkLineThatHappensToBeValidUtf8) {
    EXPECT_EQ(decode_text("# \xCA\xE4\xC8\xEB\n# \xD2\xBB\n"), "# 输入\n# 一\n");
}

TEST(DecodeText, LetsNoGbkTrailByteSurviveAsABackslash) {
    EXPECT_EQ(decode_text("// \x81\x5C\r\nint x;\n"), "// 乗\nint x;\n");
    EXPECT_EQ(decode_text("// 输入输出 \x81\x5C\nint x;\n"), "// 输入输出 乗\nint x;\n");
}

TEST(DecodeText, ReadsWindows1252) {
    EXPECT_EQ(decode_text("\xA0\xA0int x;\n"), "\u00A0\u00A0int x;\n");
    EXPECT_EQ(decode_text("[\x93x\x94]"), "[“x”]");
    EXPECT_EQ(decode_text("// r\xE9sum\xE9s\n"), "// résumés\n");
}

TEST(DecodeText, KeepsValidTextAroundStrayBytes) {
    EXPECT_EQ(decode_text("输入：\xA0[1]\n输出：é\n\xE9 \n"), "输入：\u00A0[1]\n输出：é\né \n");
}

TEST(DecodeText, ReadsAFileOfUtf8AndGbkLines) {
    EXPECT_EQ(decode_text("// 输入\n// \xCA\xE4\xB3\xF6\n"), "// 输入\n// 输出\n");
}

}  // namespace
}  // namespace gridjudge
