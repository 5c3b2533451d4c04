#include "problem/wiring/term.h"

#include "problem/wiring/wire_harness.h"
#include "rules/tokens.h"

namespace gridjudge {

Term::Term(std::string text) : text_(std::move(text)) {
    try {
        const std::vector<RuleToken> tokens = tokenize_rule(text_);
        std::size_t at = 0;
        const auto require = [&](bool found, const char* wanted) {
            if (!found) throw SyntaxError(tokens[at].offset, fmt::format("expected {}", wanted));
            ++at;
        };
        const auto take_name = [&] {
            words_.emplace_back(tokens[at].text, tokens[at].offset);
            require(tokens[at].form == RuleToken::Form::Name, "a name");
        };
        take_name();
        while (tokens[at].is(count() == 0 ? "(" : ",")) {
            ++at;
            take_name();
        }
        if (count() > 0) require(tokens[at].is(")"), "`,` or `)`");
        require(tokens[at].form == RuleToken::Form::End, "nothing more");
    } catch (const SyntaxError& fault) {
        throw WiringError(fault.what(), text_, fault.offset);
    }
}

void Term::fail(std::size_t index, const std::string& message) const {
    throw WiringError(message, text_, words_[index].second);
}

}  // namespace gridjudge
