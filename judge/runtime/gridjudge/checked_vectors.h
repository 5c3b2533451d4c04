// The members of the commonest vectors. checked_library.h defines them and the prelude declares them, so that
// a checked build does not compile them again. None depends on anything that a solution may overload.
//
// The fast build must not do so: an optimiser that cannot see into a member has to assume that any `char`
// which the solution writes may change the vector, and some loops then take ten times as long.
#pragma once

#include "gridjudge/checked_bits.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace gridjudge::driver {
using IntPair = std::pair<int, int>;  // a macro's argument cannot have the comma
}

// `prefix` is `template` or `extern template`.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and keywords
#define GRIDJUDGE_FILLING(prefix, T)                                                \
    prefix std::vector<T>::vector(size_type, const allocator_type&);                \
    prefix std::vector<T>::vector(size_type, const T&, const allocator_type&);      \
    prefix std::vector<T>::vector(std::initializer_list<T>, const allocator_type&); \
    prefix std::vector<T>::vector(const vector&);                                   \
    prefix std::vector<T>& std::vector<T>::operator=(const vector&);                \
    prefix void std::vector<T>::assign(size_type, const T&);

// vector<bool> has other signatures for these.
#define GRIDJUDGE_VECTOR(prefix, T)                             \
    GRIDJUDGE_FILLING(prefix, T)                                \
    prefix std::vector<T>::~vector();                           \
    prefix std::vector<T>& std::vector<T>::operator=(vector&&); \
    prefix void std::vector<T>::resize(size_type);              \
    prefix void std::vector<T>::resize(size_type, const T&);    \
    prefix void std::vector<T>::push_back(const T&);            \
    prefix void std::vector<T>::push_back(T&&);

#define GRIDJUDGE_CHECKED_VECTORS(prefix)                \
    GRIDJUDGE_FILLING(prefix, bool)                      \
    GRIDJUDGE_VECTOR(prefix, char)                       \
    GRIDJUDGE_VECTOR(prefix, int)                        \
    GRIDJUDGE_VECTOR(prefix, long long)                  \
    GRIDJUDGE_VECTOR(prefix, gridjudge::driver::IntPair) \
    GRIDJUDGE_VECTOR(prefix, std::string)                \
    GRIDJUDGE_VECTOR(prefix, std::vector<bool>)          \
    GRIDJUDGE_VECTOR(prefix, std::vector<char>)          \
    GRIDJUDGE_VECTOR(prefix, std::vector<int>)           \
    prefix void std::sort(std::vector<int>::iterator, std::vector<int>::iterator);
// NOLINTEND(bugprone-macro-parentheses)
