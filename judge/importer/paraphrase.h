// Other words for the same claim, for one that no reader has understood.
#pragma once

#include <string>

namespace gridjudge::importing {

// A plain claim in the wording that the readers know best. Every rewrite keeps the meaning.
std::string in_usual_words(std::string claim);

// "Is at most" as `<=`, and "the length of s" as `s.length`.
std::string in_symbols(std::string claim);

}  // namespace gridjudge::importing
