// One problem, ready to judge solutions by: its rules as the command line changed them, its oracle and its
// cases. It is made once however many solutions there are, and is safe to share between threads.
#pragma once

#include "check/cases/corpus.h"
#include "check/oracle/problem_oracle.h"
#include "language/languages.h"
#include "problem/catalogue.h"

namespace gridjudge {

class PreparedProblem {
public:
    struct Sources {
        std::optional<ProblemFiles> files;  // none for a problem that is known only by a solution's signature
        std::string characters;             // then, those that the solution names
    };

    PreparedProblem(const Problem& stated, Sources sources, const ProblemSettings& changes,
                    const CaseSettings& cases, const Languages& languages, Cache& cache, Progress& progress);

    const Problem& problem() const { return *problem_; }
    const std::shared_ptr<const Problem>& shared_problem() const { return problem_; }
    const std::optional<ProblemFiles>& files() const { return files_; }
    const Specification& specification() const { return specification_; }
    const ProblemOracle& oracle() const { return oracle_; }

    const WrittenCases& written() const { return written_; }
    const GeneratedCases& generated() const { return generated_; }
    const Corpus& corpus() const { return corpus_; }

    // What was assumed about the inputs, for the report.
    std::vector<std::string> remarks() const;

private:
    Problem stated_;
    std::shared_ptr<const Problem> problem_;
    std::optional<ProblemFiles> files_;
    ProblemOracle oracle_;
    InputSpace space_;
    Specification specification_;
    WrittenCases written_;
    GeneratedCases generated_;
    Corpus corpus_;
};

}  // namespace gridjudge
