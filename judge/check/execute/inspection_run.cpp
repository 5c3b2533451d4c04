#include "check/execute/inspection_run.h"

#include "inputs/shrink/cells.h"

namespace gridjudge {
namespace {

constexpr int most_overflows_in_batch = 2;  // each costs a process

// No recursion that ends needs an inspection's vast stack for such an input. The judged build may well pass
// it: an optimiser is free to remove an endless recursion.
bool is_tiny(const Type& type, std::string_view input) {
    return input.size() <= 256 && largest_integer(type, unpack(type, input)) <= 1000;
}

}  // namespace

std::optional<FailedCase> InspectionRun::run(const Sample& sample, std::uint64_t before,
                                             const KeepGoing& keep_going) {
    overflows_in_batch_ = 0;
    std::optional<FailedCase> failed = run_batch(sample.cases, [&] {
        return overflows_in_batch_ < most_overflows_in_batch && (!keep_going || keep_going());
    });
    if (failed) failed->case_number = before + sample.positions[failed->index] + 1;
    return failed;
}

std::optional<FailedCase> InspectionRun::first_failure(const Batch& batch, Feeder::Slice slice) {
    if (!slice.outcome.fault) return std::nullopt;
    const std::size_t index = slice.first + slice.outcome.outputs.size();
    const Explanation explanation = executable().build->explain(*slice.outcome.fault, false);
    if (explanation.overflow && !batch.from_file && specification_.forgives_overflow()) {
        if (!overflow_) overflow_ = executable().build->explain(*slice.outcome.fault, true);
        ++overflows_in_batch_;
        return std::nullopt;
    }
    if (!explanation.error.empty() ||
        (explanation.stack_overflow && is_tiny(specification_.problem.input, batch.inputs[index])))
        return FailedCase{index, std::move(slice.outcome.fault)};
    ++abandoned_;
    return std::nullopt;
}

}  // namespace gridjudge
