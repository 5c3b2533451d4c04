// The rules that speak of an input's answer, and so cannot be applied without a reference.
#pragma once

#include <optional>

#include "rules/rule.h"

namespace gridjudge {

class AnswerRules {
public:
    // If `text` is such a rule, adds it and returns true. `scope` is the method's, and `answer` is Calls for
    // a design class. Throws SyntaxError.
    bool add(const std::string& text, const Scope& scope, const Type& answer);

    bool fits() const { return fits_; }
    bool exists() const { return exists_; }
    bool is_unique() const { return unique_; }
    bool has_comparisons() const { return !comparisons_.empty(); }
    // Of every rule, as written.
    const std::vector<std::string>& texts() const { return texts_; }

    // The text of the first comparison that this answer to this input breaks.
    std::optional<std::string> broken_by(const Value& input, const Value& answer) const;

private:
    bool fits_ = false;
    bool exists_ = false;
    bool unique_ = false;
    std::vector<Rule> comparisons_;
    std::vector<std::string> texts_;
};

}  // namespace gridjudge
