// From a constraint's text to rules. Both functions throw SyntaxError.
#pragma once

#include "rules/rule.h"

namespace gridjudge {

// Defines each new name that `text` equates with something already known. True if there was one.
bool define_names(std::string_view text, Scope& scope);

std::vector<Rule> parse_rules(std::string_view text, const Scope& scope);

}  // namespace gridjudge
