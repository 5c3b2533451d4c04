// The members of the commonest vectors, which library.h compiles once so that no solution waits for them.
// None depends on anything that a solution may overload.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

// Each list takes two prefixes of an explicit instantiation. `apart` is for what an optimiser would leave as
// a call, or what allocates for each element, and so loses nothing by being one. `inlined` is for the rest.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and keywords

// What push_back calls when the vector is full.
#if _GLIBCXX_RELEASE <= 13
#define GRIDJUDGE_GROWTH(apart, T)                                              \
    apart void std::vector<T>::_M_realloc_insert<const T&>(iterator, const T&); \
    apart void std::vector<T>::_M_realloc_insert<T>(iterator, T&&);
#elif _GLIBCXX_RELEASE <= 16
#define GRIDJUDGE_GROWTH(apart, T)                                    \
    apart void std::vector<T>::_M_realloc_append<const T&>(const T&); \
    apart void std::vector<T>::_M_realloc_append<T>(T&&);
#else
#define GRIDJUDGE_GROWTH(apart, T)
#endif

#define GRIDJUDGE_ANY_VECTOR(apart, lifetime, T)                                      \
    lifetime std::vector<T>::vector(size_type, const allocator_type&);                \
    lifetime std::vector<T>::vector(size_type, const T&, const allocator_type&);      \
    lifetime std::vector<T>::vector(std::initializer_list<T>, const allocator_type&); \
    lifetime std::vector<T>::vector(const vector&);                                   \
    apart std::vector<T>& std::vector<T>::operator=(const vector&);                   \
    apart void std::vector<T>::assign(size_type, const T&);

#define GRIDJUDGE_VECTOR(apart, inlined, lifetime, T)            \
    GRIDJUDGE_ANY_VECTOR(apart, lifetime, T)                     \
    GRIDJUDGE_GROWTH(apart, T)                                   \
    lifetime std::vector<T>::~vector();                          \
    apart void std::vector<T>::resize(size_type);                \
    apart void std::vector<T>::resize(size_type, const T&);      \
    inlined std::vector<T>& std::vector<T>::operator=(vector&&); \
    inlined void std::vector<T>::push_back(const T&);            \
    inlined void std::vector<T>::push_back(T&&);

#define GRIDJUDGE_COMMON_VECTORS(apart, inlined)                                  \
    GRIDJUDGE_ANY_VECTOR(apart, inlined, bool)                                    \
    GRIDJUDGE_VECTOR(apart, inlined, inlined, char)                               \
    GRIDJUDGE_VECTOR(apart, inlined, inlined, int)                                \
    GRIDJUDGE_VECTOR(apart, inlined, inlined, long long)                          \
    GRIDJUDGE_VECTOR(apart, inlined, inlined, gridjudge::driver::IntPair)         \
    GRIDJUDGE_VECTOR(apart, inlined, apart, std::string)                          \
    GRIDJUDGE_VECTOR(apart, inlined, apart, std::vector<bool>)                    \
    GRIDJUDGE_VECTOR(apart, inlined, apart, std::vector<char>)                    \
    GRIDJUDGE_VECTOR(apart, inlined, apart, std::vector<int>)                     \
    apart void std::sort(std::vector<int>::iterator, std::vector<int>::iterator); \
    apart void std::sort(std::string::iterator, std::string::iterator);

// NOLINTEND(bugprone-macro-parentheses)

namespace gridjudge::driver {
using IntPair = std::pair<int, int>;
}
