// One problem, ready to judge solutions by: its rules as the command line changed them, its oracle and its
// cases. It is made once however many solutions there are, and is safe to share between threads.
#pragma once

#include "check/cases/corpus.h"
#include "check/oracle/problem_oracle.h"
#include "inputs/traits.h"
#include "language/languages.h"
#include "problem/catalogue.h"

namespace gridjudge {

class PreparedProblem {
public:
    struct Sources {
        std::optional<ProblemFiles> files;  // none for a problem that is known only by a solution's signature
        std::string characters;             // then, those that the solution names
        // A solution that is about to become the reference. The present one is then ignored.
        std::shared_ptr<const Code> successor;
        std::vector<Trait> confined_to;    // rules, since the reference fails on inputs that break them
        std::vector<std::string> guesses;  // remarks on how the signature was read
    };

    PreparedProblem(const Problem& stated, Sources sources, const ProblemSettings& changes,
                    const CaseSettings& cases, const Languages& languages, Cache& cache, Progress& progress);

    const Problem& problem() const { return *problem_; }
    const std::shared_ptr<const Problem>& shared_problem() const { return problem_; }
    const std::optional<ProblemFiles>& files() const { return sources_.files; }
    const Specification& specification() const { return specification_; }
    const ProblemOracle& oracle() const { return oracle_; }

    const WrittenCases& written() const { return written_; }
    const GeneratedCases& generated() const { return generated_; }
    const Corpus& corpus() const { return corpus_; }

    // What was assumed about the inputs, for the report.
    std::vector<std::string> remarks() const;

    // Whether the reference is the very solution that is being filed as such, there to rule out inputs.
    bool is_judged_by_successor() const { return sources_.successor && oracle_.reference() != nullptr; }
    // On a problem as imported, what every example has and the constraints do not demand.
    const std::vector<Trait>& traits() const;
    const std::vector<Trait>& confined_to() const { return sources_.confined_to; }
    const std::vector<std::string>& guesses() const { return sources_.guesses; }
    // The same problem with more rules. It lives as long as this one.
    const PreparedProblem& narrowed(const std::vector<std::string>& rules) const;
    // The same, where the reference has failed on an input that lacks some traits; null if it lacks none.
    const PreparedProblem* avoiding(std::string_view input) const;

private:
    const PreparedProblem& narrowed(const std::vector<std::string>& rules, Sources sources) const;

    Problem stated_;
    Sources sources_;
    ProblemSettings changes_;
    const Languages& languages_;
    Cache& cache_;
    Progress& progress_;
    std::shared_ptr<const Problem> problem_;
    ProblemOracle oracle_;
    InputSpace space_;
    Specification specification_;
    WrittenCases written_;
    GeneratedCases generated_;
    Corpus corpus_;
    Lazy<std::vector<Trait>> traits_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::vector<std::string>, std::size_t>, std::unique_ptr<PreparedProblem>>
        narrowed_;
};

}  // namespace gridjudge
