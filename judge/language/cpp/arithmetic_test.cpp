#include "language/cpp/arithmetic.h"

#include <gmock/gmock.h>

#include "language/code.h"

namespace gridjudge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using Polynomial = Constants::Polynomial;

Constants constants_in(std::string_view text) {
    return fold_constants(arithmetic_of(text));
}

TEST(CppConstants, AreFoldedAsPeopleWriteThem) {
    const std::vector<std::pair<std::string, std::int64_t>> rows{
        {"return -10;", -10},
        {"if (x == -10) {}", -10},
        {"f(x - 10);", 10},
        {"const int m = 1e9+7;", 1'000'000'007},
        {"m = (int)1e9 + 7;", 1'000'000'007},
        {"m = static_cast<long long>(1e9) + 9;", 1'000'000'009},
        {"m = std::pow(10, 5);", 100'000},
        {"m = 1<<30;", 1 << 30},
        {"m = (1ULL << 61) - 1;", (std::int64_t{1} << 61) - 1},
        {"m = 0x3f3f3f3f;", 0x3f3f3f3f},
        {"m = 0b101;", 5},
        {"m = 100'000LL;", 100'000},
        {"m = INT_MIN;", INT32_MIN},
        {"m = LONG_MIN;", INT64_MIN},
        {"m = std::numeric_limits<int>::max();", INT32_MAX},
        {"#line 7 \"x\"\n#define TWICE(x) (2 * (x))\n#define UNUSED 3\nint a[TWICE(500)];", 1000},
    };
    for (const auto& [text, number] : rows)
        EXPECT_THAT(constants_in(text).numbers, ElementsAre(number)) << text;
}

TEST(CppConstants, NamesAreFollowedUnlessTheyChange) {
    EXPECT_THAT(constants_in("int a[M + 5]; const int M = N * 2, N = 100;").numbers, Contains(205));
    EXPECT_THAT(constants_in("int i = 7; ++i; f(i + 100);").numbers, ElementsAre(7, 100));
}

TEST(CppConstants, TextsAreUnescapedAndCommentsLeftOut) {
    EXPECT_THAT(constants_in(R"(s += '#'; t = "a\"b" + ""; u = '\n'; // "no")").texts,
                ElementsAre("#", "a\"b"));
}

TEST(CppConstants, ABaseIsPairedWithItsModulus) {
    EXPECT_THAT(constants_in(
                    "const int P = 31, M = 1e9 + 7; a = (1LL * a * P + c) % M; b = (b * 37 + c) % 998244353;")
                    .hashes,
                ElementsAre(Polynomial{31, 1'000'000'007}, Polynomial{37, 998'244'353}));
    EXPECT_THAT(constants_in("h *= 131; h += c; h %= 1000003;").hashes, Contains(Polynomial{131, 1'000'003}));
    EXPECT_THAT(constants_in("h = (h << 5) + h + c;").hashes,
                IsSupersetOf({Polynomial{33, 0}, Polynomial{33, 1ULL << 32}}));
    EXPECT_THAT(constants_in("int f(int p, int m) { h = (h * p + c) % m; } x = f(131, 1e9 + 9);").hashes,
                Contains(Polynomial{131, 1'000'000'009}));
    EXPECT_THAT(constants_in("int B[2] = {131, 137}; h[j] = h[j] * B[j] + c;").hashes,
                IsSupersetOf({Polynomial{131, 0}, Polynomial{137, 0}}));
}

TEST(CppConstants, CountingModuloAPrimeIsNoHash) {
    EXPECT_THAT(
        constants_in("const int M = 1e9 + 7; vector<int> d(n + 1, 0); d[2 * i] = (d[i] + d[j] * d[k]) % M;")
            .hashes,
        IsEmpty());
}

TEST(CppConstants, AnyTextIsRead) {
    for (const char* piece :
         {"(", "-", "a[", "={", "a=", "pow(", "1/0%0<<99 ", "'", "numeric_limits<", "#"}) {
        std::string text;
        for (int i = 0; i < 20'000; ++i) text += piece;
        EXPECT_THAT(constants_in(text).hashes, IsEmpty()) << piece;
    }
}

}  // namespace
}  // namespace gridjudge
