#include <fmt/format.h>

#include "base/text.h"
#include "report/escape.h"
#include "report/views.h"
#include "report/wording.h"

namespace gridjudge::report {
namespace {

std::string reproduction(const Result& result, const Failure& failure, const ReportOptions& options) {
    std::string heading =
        visible(fmt::format("{}: {} on {}.", result.solution,
                            verdict_words(result.verdict, result.verified()), context_phrase(result)));
    if (!result.message.empty()) heading += "\n" + visible(split_lines(result.message).front());
    return result.code->standalone({.problem = *result.problem,
                                    .checker = result.checker.get(),
                                    .heading = heading,
                                    .earlier = failure.preceded_by,
                                    .input = failure.input,
                                    .expected = failure.expected,
                                    .verdict = result.verdict,
                                    .file_name = options.repro.filename(),
                                    .stack_mib = options.stack_mib});
}

std::optional<Failure> failing_case(const Result& result) {
    if (result.failure) return result.failure;
    for (const CaseResult& one : result.outputs) {
        if (one.verdict != Verdict::AC) return Failure{one.input, one.expected, one.actual};
    }
    return std::nullopt;
}

class ReproView : public Report {
public:
    ReproView(const ReportOptions& options, Console& console)
        : options_(options), file_(options.repro), console_(console) {}

    void add(const Result& result) override {
        if (written_ || result.ok() || result.verdict == Verdict::JE || !result.problem || !result.code)
            return;
        if (const std::optional<Failure> failure = failing_case(result)) {
            file_.write(reproduction(result, *failure, options_));
            written_ = true;
        }
    }

    void finish() override {
        if (written_) file_.replace();
        console_.notice(
            fmt::format(fmt::runtime(written_ ? "wrote the reproduction {}"
                                              : "no failing input to reproduce, so {} was not written"),
                        visible(display_path(options_.repro))));
    }

private:
    ReportOptions options_;
    AtomicFile file_;
    Console& console_;
    bool written_ = false;
};

}  // namespace

std::unique_ptr<Report> repro_view(const ReportOptions& options, Console& console) {
    return std::make_unique<ReproView>(options, console);
}

}  // namespace gridjudge::report
