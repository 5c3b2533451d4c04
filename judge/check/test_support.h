// A problem for the tests of the pipeline, whose programs are all fakes: the sum of a list.
#pragma once

#include <gmock/gmock.h>
#include <numeric>

#include "base/error.h"
#include "check/execute/answer_run.h"
#include "check/oracle/problem_oracle.h"
#include "language/test_fakes.h"
#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {

inline const std::vector<Cell>& numbers_of(const Value& input) {
    return input.items[0].cells;
}

inline Cell sum_of(const Value& input) {
    return std::accumulate(numbers_of(input).begin(), numbers_of(input).end(), Cell{0});
}

inline bool has_number(const Value& input, Cell number) {
    return std::ranges::count(numbers_of(input), number) > 0;
}

inline fakes::Call right_sum(const Value& input, Cell& /*global*/) {
    return fakes::answers(sum_of(input));
}

inline fakes::Call wrong_with_a_seven(const Value& input, Cell& /*global*/) {
    return fakes::answers(has_number(input, 7) ? -1 : sum_of(input));
}

inline fakes::Behaviour faults_with(Cell number, Verdict verdict, const std::string& log = "") {
    return [=](const Value& input, Cell& global) {
        return has_number(input, number) ? fakes::faults(verdict, log) : right_sum(input, global);
    };
}

// What a test changes about the problem.
struct SumOptions {
    std::string rules;     // further constraints, each after "; "
    std::string manifest;  // further keys
    std::vector<std::string> examples;
    fakes::Behaviour reference = right_sum;
    std::vector<fakes::Behaviour> reference_inspected;
    bool discards = false;
    Pace pace = Pace::MustFinish;
};

struct SumProblem {
    explicit SumProblem(const fakes::Behaviour& reference = right_sum, Pace pace = Pace::MustFinish)
        : SumProblem(SumOptions{.reference = reference, .pace = pace}) {}

    explicit SumProblem(const SumOptions& options)
        : problem(problem_with_rules("int sum(vector<int>& v)",
                                     "1 <= v.length <= 50; 0 <= v[i] <= 9" + options.rules,
                                     options.manifest)),
          examples(vouched_for(options.examples)),
          oracle(problem, reference_of(options), nullptr) {}

    std::unique_ptr<Reference> reference_of(const SumOptions& options) const {
        if (!options.reference) return nullptr;
        const auto code = std::make_shared<fakes::Code>(options.reference, options.reference_inspected);
        code->has_discards = options.discards;
        return std::make_unique<Reference>(problem, code, Limits{}, options.pace,
                                           [this] { return *examples; });
    }

    std::shared_ptr<Batch> vouched_for(const std::vector<std::string>& literals) const {
        std::shared_ptr<Batch> made = batch(literals);
        made->from_file = true;
        for (auto& [end, origin] : made->origins) origin = {.name = "examples.txt:1", .vouched_for = true};
        return made;
    }

    // Each is an argument list, such as "[[1,2]]". The answers are the true sums.
    std::shared_ptr<Batch> batch(const std::vector<std::string>& literals) const {
        auto made = std::make_shared<Batch>();
        for (const std::string& literal : literals) {
            const Value input = parse_literal(problem.input, literal);
            made->add(pack(problem.input, input), {"sample", 7});
            made->expected.add(pack(problem.output, {sum_of(input)}));
        }
        return made;
    }

    std::vector<std::string> inputs_in(const Frames& frames) const { return literals(problem.input, frames); }
    std::vector<std::string> answers_in(const Frames& frames) const {
        return literals(problem.output, frames);
    }

    static std::vector<std::string> literals(const Type& type, const Frames& frames) {
        std::vector<std::string> texts(frames.size(), "?");
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (!frames[i].empty()) texts[i] = format_literal(type, unpack(type, frames[i]));
        }
        return texts;
    }

    Problem problem;
    std::shared_ptr<Batch> examples;
    ProblemOracle oracle;
    InputSpace space{problem, problem.constraints, {}, {}};
    Specification specification{problem, {}, space, oracle};
};

template <class Action>
std::string judge_error_from(const Action& action) {
    try {
        action();
    } catch (const JudgeError& error) {
        return error.what();
    }
    return "";
}

}  // namespace gridjudge
