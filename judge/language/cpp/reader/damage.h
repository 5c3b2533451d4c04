// C++ source with bytes that are not UTF-8. A comment may hold them; nothing else may be compiled with them.
#pragma once

#include <string>
#include <string_view>

namespace gridjudge::scanner {

// decode_text(), except that the second byte of a GBK character does not pass for a backslash that joins
// lines.
std::string decode_source(std::string bytes);

// The code with a compiler error in front of each damaged token, since a literal that lost its characters
// could change an answer. Code that the preprocessor leaves out raises none.
std::string with_damage_as_errors(std::string_view code);

}  // namespace gridjudge::scanner
