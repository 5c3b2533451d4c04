// The C++ types that stand for the judge's in one program.
#pragma once

#include "language/cpp/reader/source.h"

namespace gridjudge {

// A solution's own class of that name, or else the judge's.
std::string node_class_name(const Unit& unit, std::string_view usual);

// As a solution's driver reads and writes a type of a signature.
std::string solution_type(const Type& type, const Unit& unit, std::string_view integer = "int");

// As generators, validators and checkers see a case's type, with `prefix` before the names of
// <gridjudge/v1.h>.
std::string support_type(const Type& type, std::string_view prefix = "v1::");

}  // namespace gridjudge
