// Types that this module's tests share.
#pragma once

#include "value/harness.h"

namespace gridjudge::samples {

inline const Type boolean = Type::of(Kind::Bool);
inline const Type character = Type::of(Kind::Char);
inline const Type integer = Type::of(Kind::Int);
inline const Type wide = Type::of(Kind::Long);
inline const Type real = Type::of(Kind::Double);
inline const Type text = Type::of(Kind::String);
inline const Type list = Type::of(Kind::List);
inline const Type tree = Type::of(Kind::Tree);
inline const Type ints = Type::vector_of(integer);
inline const Type int_grid = Type::vector_of(ints);
inline const Type char_grid = Type::vector_of(Type::vector_of(character));

inline const Harness counter = Harness::design({{"Counter", {}, {Kind::Tuple, {{Kind::Int, {}, "start"}}}},
                                                {"add", {}, {Kind::Tuple, {{Kind::Int, {}, "amount"}}}},
                                                {"total", ints}});

}  // namespace gridjudge::samples
