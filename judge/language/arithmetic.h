// A source's literals and the arithmetic on them, in one notation for every language.
#pragma once

#include <string>
#include <vector>

namespace gridjudge {

struct Constants;

// Steps for a stack of operands, in postfix order:
//
//   #12  'text  $name  ?      push a whole number, a text, a variable or any element of it, or something else
//   + - * / % ** << >> & | ^  replace two operands with their result
//   neg ~                     replace one
//   =name                     assigns the operand, which stays
//   ,                         drops an argument of a call, or an element of a table
//   ;                         drops any other operand
//
// `h = h * 31 + s[i]` is `$h #31 * $i ; $s + =h ;`.
using Arithmetic = std::vector<std::string>;

// Any steps are accepted. Names have no scopes.
Constants fold_constants(const Arithmetic& steps);

}  // namespace gridjudge
