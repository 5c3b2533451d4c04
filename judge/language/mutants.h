// Copies of a solution that each have one small mistake put in, for measuring how strong tests are.
#pragma once

#include "language/code.h"

namespace gridjudge {

// One change, as a line of text: `lead`, then `removed` or `added`, then `trail`.
struct Mutation {
    std::string kind;  // "comparison", "bound", "constant", "operator", "statement", "condition" or "type"
    std::string file;
    int line = 0;
    std::string lead;
    std::string removed;
    std::string added;
    std::string trail;
};

// Mutants that were compiled as one program. Each gives the answers that it would give if compiled alone, but
// is slower, and need not do the same where its language leaves behaviour undefined.
struct MutantFamily {
    struct Member {
        std::size_t number = 0;
        std::shared_ptr<const Code> code;
    };

    std::shared_ptr<const Code> unchanged;  // that program with no mutation switched on
    std::vector<Member> members;
};

// The mutants of one solution, numbered from 0 in the order of its text. Safe to share between threads.
class Mutants {
public:
    virtual ~Mutants() = default;

    virtual std::size_t size() const = 0;
    virtual Mutation mutation(std::size_t number) const = 0;
    // The changed text as a solution of its own. It may not compile.
    virtual std::shared_ptr<const Code> alone(std::size_t number) const = 0;
    // Compiles these mutants, given in rising order, in as few programs as it can. It leaves out those that
    // cannot share one, or do not compile.
    virtual std::vector<MutantFamily> together(const Problem& problem,
                                               const std::vector<std::size_t>& numbers) const = 0;
};

}  // namespace gridjudge
