#include "inputs/suggested/collision.h"

#include <gmock/gmock.h>

namespace gridjudge::suggested {
namespace {

constexpr std::uint64_t mersenne = (std::uint64_t{1} << 61) - 1;

template <class Sequence>
std::uint64_t polynomial_hash(const Sequence& elements, Constants::Polynomial hash) {
    __uint128_t sum = 0;
    for (auto element = elements.rbegin(); element != elements.rend(); ++element) {
        sum = sum * hash.base + static_cast<std::uint64_t>(*element + 100);
        sum = hash.modulus == 0 ? static_cast<std::uint64_t>(sum) : sum % hash.modulus;
    }
    return static_cast<std::uint64_t>(sum);
}

void expect_collision(const Difference& difference, const Polynomials& hashes, int most) {
    const Difference zeros(difference.size());
    EXPECT_NE(difference, zeros) << hashes[0].base << " " << hashes[0].modulus << " " << most;
    EXPECT_THAT(difference, testing::Each(testing::AllOf(testing::Ge(-most), testing::Le(most))));
    for (const Constants::Polynomial hash : hashes)
        EXPECT_EQ(polynomial_hash(difference, hash), polynomial_hash(zeros, hash));
}

const std::vector<Polynomials> single_hashes{
    {{31, 1'000'000'007}}, {{911'382'323, 972'663'749}},   {{131, mersenne}}, {{1'000'003, mersenne}},
    {{13'331, 0}},         {{31, std::uint64_t{1} << 32}}, {{256, 0}},        {{26, 1'000'003}}};

TEST(Collision, IsShortOverTheAlphabet) {
    for (const Polynomials& hashes : single_hashes)
        expect_collision(colliding_difference(hashes, 25, 20), hashes, 25);
}

TEST(Collision, IsFoundOverTwoLettersOrTen) {
    for (const Polynomials& hashes : single_hashes) {
        for (const int most : {1, 9})
            expect_collision(colliding_difference(hashes, most, 8192), hashes, most);
    }
}

TEST(Collision, BreaksSeveralHashesAtOnce) {
    const Polynomials two{{131, 1'000'000'007}, {137, 998'244'353}};
    expect_collision(colliding_difference(two, 25, 20), two, 25);
    expect_collision(colliding_difference(two, 1, 8192), two, 1);
    const Polynomials wide{{131, mersenne}, {13'331, 0}};
    expect_collision(colliding_difference(wide, 25, 48), wide, 25);
}

TEST(Collision, MakesASequenceLookLikeItsReverse) {
    for (const Polynomials& hashes : single_hashes) {
        for (const int most : {1, 25}) {
            Difference whole = mirrored_difference(hashes, most, 8192);
            for (std::size_t i = whole.size(); i-- > 0;) whole.push_back(-whole[i]);
            expect_collision(whole, hashes, most);
        }
    }
}

TEST(Collision, IsNotClaimedWhereThereIsNone) {
    EXPECT_THAT(colliding_difference({{131, mersenne}}, 25, 8), testing::IsEmpty());
}

TEST(Collision, OfLettersWithGapsIsFoundByBirthdays) {
    Random random(1);
    const Constants::Polynomial hash{131, 1'000'000'007};
    const auto [first, second] = colliding_words(hash, {'A', 'C', 'G', 'T'}, 12, random);
    EXPECT_NE(first, second);
    EXPECT_EQ(polynomial_hash(first, hash), polynomial_hash(second, hash));
}

}  // namespace
}  // namespace gridjudge::suggested
