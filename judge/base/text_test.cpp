#include "base/text.h"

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

TEST(DecodeText, ReadsWideEncodingsByTheirMark) {
    const std::u16string_view utf16 = u"\uFEFFint x; // 输入 😀\r\n";
    const std::u32string_view utf32 = U"\uFEFFint x; // 输入 😀\r\n";
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(as_bytes(utf16, big_endian)), "int x; // 输入 😀\n");
        EXPECT_EQ(decode_text(as_bytes(utf32, big_endian)), "int x; // 输入 😀\n");
        EXPECT_TRUE(is_damaged(decode_text(as_bytes(utf16.substr(1, 6), big_endian))));
    }
}

TEST(DecodeText, KeepsSurrogatePairsWholeInLongText) {
    std::u16string wide = u"\uFEFF";
    std::string expected;
    for (int i = 0; i < 2000; ++i) {
        wide += u"😀输入输出";
        expected += "😀输入输出";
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

TEST(DecodeText, ReplacesOnlyWhatIsNotUtf8) {
    EXPECT_EQ(decode_text("输入：\xA0[1]\n// \xCA\xE4\r\nr\xE9sum\xE9"),
              "输入：\uFFFD[1]\n// \uFFFD\uFFFD\nr\uFFFDsum\uFFFD");
}

TEST(Characters, ReadBackAsWritten) {
    for (const char32_t code : {0x0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF}) {
        std::string text;
        append_character(text, code);
        EXPECT_EQ(first_character(text + "x").code, code);
        EXPECT_EQ(first_character(text + "x").size, text.size());
    }
}

TEST(Characters, HaveNoSizeIfOverlongCutShortOrOutsideUnicode) {
    for (const char* bytes : {"\x80", "\xC0\x80", "\xE7\xBD", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_EQ(first_character(bytes).size, 0U);
        EXPECT_EQ(first_character(bytes).code, static_cast<unsigned char>(bytes[0]));
    }
}

}  // namespace
}  // namespace gridjudge
