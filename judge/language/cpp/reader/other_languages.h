// Telling C++ from what else ends up in a .cpp file.
#pragma once

#include "signature/token.h"

namespace gridjudge::scanner {

// Whether the tokens hold something that only C++ has, such as `public:` or `vector<`.
bool looks_like_cpp(Tokens tokens);

// "Python", "Java" and so on, or nothing if the tokens may be C++.
std::string_view other_language(Tokens tokens);

bool is_binary(std::string_view text);

}  // namespace gridjudge::scanner
