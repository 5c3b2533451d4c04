// The value of a key such as `output`: a name, or `name(operand, ...)`.
#pragma once

#include <string>
#include <vector>

namespace gridjudge {

class Term {
public:
    // Throws WiringError, as `fail` does.
    explicit Term(std::string text);

    const std::string& name() const { return words_[0].first; }
    std::size_t count() const { return words_.size() - 1; }
    // Word 0 is the name, and the operands follow.
    const std::string& word(std::size_t index) const { return words_[index].first; }
    bool is(std::string_view wanted, std::size_t operands) const {
        return name() == wanted && count() == operands;
    }

    [[noreturn]] void fail(std::size_t index, const std::string& message) const;

private:
    std::string text_;
    std::vector<std::pair<std::string, std::size_t>> words_;  // with their offsets
};

}  // namespace gridjudge
