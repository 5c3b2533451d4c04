// Which of LeetCode's classes a file means by `Node`.
#pragma once

#include "language/cpp/reader/outline.h"

namespace gridjudge::scanner {

// The form's name, as the manifest's `node` has it. It is the one with just the fields that the file gives
// the class, in code or else in a comment; failing that, the only one with all the fields that the code
// uses. Empty if there is none, as for the nodes of a solution's own trie.
std::string_view node_form_of(const Outline& outline);

}  // namespace gridjudge::scanner
