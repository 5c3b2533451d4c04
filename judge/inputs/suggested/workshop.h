// What every kind of suggestion needs: small inputs to start from, their parts, and a budget.
#pragma once

#include <unordered_set>

#include "inputs/suggested/suggested.h"

namespace gridjudge::suggested {

// A parameter of a method or of the constructor.
struct Site {
    std::size_t method = 0;
    std::size_t index = 0;  // among the call's own arguments
    const Type* type = nullptr;
    Domain domain;    // of its scalars
    Range lengths{};  // of its innermost sequences

    bool holds_characters() const { return domain.kind() == Kind::Char; }
    bool holds_integers() const;
    // Whether it has innermost sequences, which may be given any cells.
    bool has_plain_rows() const;
    std::optional<Cell> cell_for(Number number) const;
};

// An innermost sequence or a scalar argument, in an input.
struct Part {
    const Site* site;
    Value* value;
};

class Workshop {
public:
    // `space` must outlive it.
    Workshop(const InputSpace& space, const SuggestionTerms& terms);

    const std::vector<Site>& sites() const { return sites_; }
    const Skeleton& skeleton() const { return space_.skeleton(); }
    const Type& type() const { return space_.constraints().input(); }
    int size() const { return size_; }
    Random& random() { return random_; }

    // In the order in which they are written.
    std::vector<Part> parts_of(Value& input) const;
    // Allowed inputs of up to this size, from the problem's own generator if it has one.
    std::vector<Value> draw(int size, std::size_t count);

    bool has_effort_left() const { return effort_ > 0; }
    void renew(double effort) { effort_ = effort; }
    void grant(double effort) { effort_ += effort; }
    void spend(double effort) { effort_ -= effort; }
    // Pays for the input and keeps it, mended if need be, unless it is known or not allowed.
    bool offer(Value input);
    // Makes a suggestion of the inputs kept since the last, less those that the validator refuses. Returns
    // how many it has.
    std::size_t suggest(std::string reason);

    std::vector<Suggestion> suggestions;

private:
    double cost_of_arguments(Value& input) const;

    const InputSpace& space_;
    int size_;
    double effort_;
    Random random_;
    std::vector<Site> sites_;
    std::unordered_set<std::size_t> known_;
    Frames kept_;
};

}  // namespace gridjudge::suggested
