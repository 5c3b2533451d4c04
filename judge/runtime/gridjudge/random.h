// The portable random source: a seed gives the same draws with every compiler and standard library.
// C++ leaves the order of a call's arguments and of an operator's operands open, so draw once per statement.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace gridjudge::shapes {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    // One of many independent sequences under the same seed.
    Random(std::uint64_t seed, std::uint64_t stream) : state_(scramble(scramble(seed) + stream)) {}

    // 64 random bits (SplitMix64).
    std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }

    // Uniform in [0, count); count is at least 1.
    template <class Integer>
    Integer below(Integer count) {
        return static_cast<Integer>((static_cast<__uint128_t>(bits()) * static_cast<std::uint64_t>(count)) >>
                                    64);
    }

    // Uniform in [low, high].
    template <class Integer>
    Integer between(Integer low, Integer high) {
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        const std::uint64_t drawn = static_cast<std::uint64_t>(low) + (count == 0 ? bits() : below(count));
        return static_cast<Integer>(drawn);
    }

    bool one_in(int count) { return below(count) == 0; }
    bool percent(int chance) { return below(100) < chance; }

    // Uniform in [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    template <class Range>
    auto pick(const Range& range) {
        return *(std::begin(range) + below(std::ssize(range)));
    }
    template <class T>
    T pick(std::initializer_list<T> options) {
        return options.begin()[below(options.size())];
    }

    template <class Range>
    void shuffle(Range& range) {
        for (auto i = std::size(range); i > 1; --i) std::swap(range[i - 1], range[below(i)]);
    }

private:
    static std::uint64_t scramble(std::uint64_t x) {
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
        x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
        return x ^ (x >> 31);
    }

    std::uint64_t state_;
};

}  // namespace gridjudge::shapes
