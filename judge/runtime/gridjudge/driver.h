// What a generated driver uses. It is all declared before the user's code, out of reach of the user's macros,
// and as much as possible is compiled once, in runtime/*.cpp.
#pragma once

#include "gridjudge/node_driver.h"

namespace gridjudge {

// For a reference: the input of this call is not allowed.
[[noreturn]] void discard();

}  // namespace gridjudge

namespace gridjudge::driver {

// Written by the judge for each program.
void run_case(wire::Reader& in, wire::Bytes& out);

// Around the call. Passing the result keeps the optimiser from computing it later.
void start_clock();
void stop_clock(const void* result);

// Ends the process: the solution returned something that is no value at all.
[[noreturn]] void bad_answer(const char* what);

// Ends the process unless a method that works in place returned a possible length.
void require_length(long long returned, std::size_t size);

// Ends the process if an iterator that has given this many elements must be taken never to end.
void require_end_in_sight(std::size_t given, const char* asking_method);

// Keeps the optimiser from using an argument before the clock starts.
inline void publish(const void* argument) {
    asm volatile("" : : "r"(argument) : "memory");
}

// Whether a value packed as Wire can be read into a T.
template <class Wire, class T>
constexpr bool readable_as() {
    if constexpr (wire::is_vector<Wire> && wire::is_vector<T>) {
        return readable_as<typename Wire::value_type, typename T::value_type>();
    } else {
        return (std::is_arithmetic_v<Wire> && std::is_arithmetic_v<T>) ||
               (std::is_pointer_v<Wire> && std::is_pointer_v<T> &&
                std::is_class_v<std::remove_pointer_t<T>> && !std::is_const_v<std::remove_pointer_t<T>>);
    }
}

template <class Result, class Class, class... Parameter>
auto parameters_of(Result (Class::*)(Parameter...)) -> void (*)(Parameter...);
template <class Result, class Class, class... Parameter>
auto parameters_of(Result (Class::*)(Parameter...) const) -> void (*)(Parameter...);
template <class Result, class... Parameter>
auto parameters_of(Result (*)(Parameter...)) -> void (*)(Parameter...);

template <class Function, int Position, class Wire>
struct ArgumentOf {
    using Type = Wire;
};
template <class First, class... Rest, int Position, class Wire>
struct ArgumentOf<void (*)(First, Rest...), Position, Wire>
    : ArgumentOf<void (*)(Rest...), Position - 1, Wire> {};
template <class First, class... Rest, class Wire>
struct ArgumentOf<void (*)(First, Rest...), 0, Wire> {
    using Declared = std::remove_cvref_t<First>;
    using Type = std::conditional_t<readable_as<Wire, Declared>(), Declared, Wire>;
};

// The type in which to pass an argument: the one that the solution declares, which `#define int long long`
// may have widened, or the manifest's where Function is void because the name is overloaded.
template <class Function, int Position, class Wire>
using Argument = typename ArgumentOf<Function, Position, Wire>::Type;

}  // namespace gridjudge::driver

namespace gridjudge::wire {

// The commonest types are compiled once, optimised, in codecs.cpp.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and keywords
#define GRIDJUDGE_CODEC(prefix, ...)                               \
    prefix template void read<__VA_ARGS__>(Reader&, __VA_ARGS__&); \
    prefix template void write<__VA_ARGS__>(Bytes&, const __VA_ARGS__&);
#define GRIDJUDGE_CODECS_OF(prefix, scalar)      \
    GRIDJUDGE_CODEC(prefix, scalar)              \
    GRIDJUDGE_CODEC(prefix, std::vector<scalar>) \
    GRIDJUDGE_CODEC(prefix, std::vector<std::vector<scalar>>)
#define GRIDJUDGE_COMMON_CODECS(prefix) \
    GRIDJUDGE_CODEC(prefix, bool)       \
    GRIDJUDGE_CODEC(prefix, Count)      \
    GRIDJUDGE_CODEC(prefix, long long)  \
    GRIDJUDGE_CODECS_OF(prefix, char)   \
    GRIDJUDGE_CODECS_OF(prefix, int)    \
    GRIDJUDGE_CODECS_OF(prefix, std::string)
// NOLINTEND(bugprone-macro-parentheses)

GRIDJUDGE_COMMON_CODECS(extern)

}  // namespace gridjudge::wire
