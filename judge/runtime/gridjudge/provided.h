// What the formulas of a problem's provided functions are compiled to.
#pragma once

#include <algorithm>

#include "gridjudge/driver.h"
#include "gridjudge/random.h"

namespace gridjudge::driver::provided {

// Why a formula has no value for these arguments.
struct NoValue {
    const char* reason;
};

// Seeded by the case, so that a failure repeats.
inline shapes::Random source(0);
inline bool goal_reached = false;

inline void begin_case(wire::Reader in) {
    const std::size_t size = in.left();
    source = shapes::Random(std::hash<std::string_view>()({in.take(size), size}));
    goal_reached = false;
}

inline long long fitting(__int128 number) {
    if (number != static_cast<long long>(number)) throw NoValue{"a number grows beyond 64 bits"};
    return static_cast<long long>(number);
}

inline long long add(long long a, long long b) {
    return fitting(static_cast<__int128>(a) + b);
}

inline long long subtract(long long a, long long b) {
    return fitting(static_cast<__int128>(a) - b);
}

inline long long multiply(long long a, long long b) {
    return fitting(static_cast<__int128>(a) * b);
}

inline long long divide(long long a, long long b) {
    if (b == 0) throw NoValue{"it divides by zero"};
    const auto wide = static_cast<__int128>(a);
    return fitting(wide / b - (wide % b != 0 && (a < 0) != (b < 0) ? 1 : 0));
}

inline long long modulo(long long a, long long b) {
    return subtract(a, multiply(divide(a, b), b));
}

inline long long absolute(long long a) {
    return a < 0 ? subtract(0, a) : a;
}

inline long long random(long long low, long long high) {
    if (low > high) throw NoValue{"a range is empty"};
    return source.between(low, high);
}

// A scalar as a number, and a sequence as itself.
template <class T>
decltype(auto) plain(const T& value) {
    if constexpr (std::is_same_v<T, char>) {
        return static_cast<long long>(static_cast<unsigned char>(value));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<long long>(value);
    } else {
        return (value);
    }
}

template <class Sequence>
decltype(auto) at(const Sequence& sequence, long long index) {
    if (index < 0 || index >= std::ssize(sequence)) throw NoValue{"the index is out of range"};
    return plain(sequence[static_cast<std::size_t>(index)]);
}

template <class Sequence, class Element>
long long count(const Sequence& sequence, const Element& wanted) {
    return std::count_if(sequence.begin(), sequence.end(),
                         [&](const auto& one) { return plain(one) == wanted; });
}

template <class Term>
long long sum(long long terms, const Term& term) {
    long long total = 0;
    for (long long i = 0; i < terms; ++i) total = add(total, term(i));
    return total;
}

template <class T>
std::string shown(const T& argument) {
    if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(argument);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return '"' + argument.substr(0, 60) + '"';
    } else {
        return "...";
    }
}

template <class... Argument>
[[noreturn]] void refuse_call(const std::string& name, NoValue fault, const Argument&... arguments) {
    std::string list;
    ((list += (list.empty() ? "" : ", ") + shown(arguments)), ...);
    bad_answer(("called " + name + "(" + list + "), which is not allowed: " + fault.reason).c_str());
}

[[noreturn]] inline void refuse_count(const std::string& name, long long most) {
    bad_answer(("called " + name + " more than the " + std::to_string(most) + " times allowed").c_str());
}

}  // namespace gridjudge::driver::provided
