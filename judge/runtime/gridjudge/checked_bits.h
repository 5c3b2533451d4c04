// vector<bool> packs its bits into words, so an index just past the end escapes ASan, and libstdc++ 12 has no
// assertion for it. This must come before any other use of it.
#pragma once

#include <vector>

namespace gridjudge::driver {
[[noreturn]] void bad_bit_index(std::size_t index, std::size_t size);
}
template <>
constexpr std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    if (index >= size()) gridjudge::driver::bad_bit_index(index, size());
    return {_M_impl._M_start._M_p + index / _S_word_bit, _Bit_type{1} << (index % _S_word_bit)};
}
template <>
constexpr std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
    if (index >= size()) gridjudge::driver::bad_bit_index(index, size());
    return ((_M_impl._M_start._M_p[index / _S_word_bit] >> (index % _S_word_bit)) & 1) != 0;
}
