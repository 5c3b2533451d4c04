#include "run/runner.h"

namespace gridjudge {
namespace {

constexpr int near_miss_reruns = 2;

}  // namespace

void Runner::restart() {
    if (session_) ended_busy_seconds_ += session_->busy_seconds();
    session_.reset();
}

Outcome Runner::attempt(const Frames& inputs, std::size_t first, std::size_t last) {
    if (!session_) session_.emplace(program_, limits_, stop_);
    Outcome outcome = session_->run(inputs, first, last);
    prints_ = session_->prints();
    const Usage usage = session_->usage();
    if (!outcome.fault || outcome.fault->verdict != Verdict::MLE || session_->cases_run() == 0) {
        peak_kib_ = std::max(peak_kib_, usage.peak_kib);
        stack_kib_ = std::max(stack_kib_, usage.stack_kib);
    }
    if (outcome.fault || (program_.keeps_inputs && usage.resident_kib > 16 << 10)) restart();
    return outcome;
}

Outcome Runner::run(const Frames& inputs, std::size_t first, std::size_t last) {
    if (singly_ > 0) {
        --singly_;
        last = first + 1;
    }
    const bool fresh = !session_;
    Outcome outcome = attempt(inputs, first, last);
    if (!outcome.fault || outcome.fault->at_start) return outcome;

    if (outcome.fault->verdict == Verdict::MLE && !(fresh && last == first + 1)) {
        // Memory is sampled, so any case up to this one may be the cause.
        if (last > first + 1) singly_ = outcome.outputs.size();
        outcome = attempt(inputs, first, first + 1);
        leaked_ |= !outcome.fault;
    }
    if (outcome.fault && outcome.fault->near_miss) {
        if (!outcome.outputs.empty()) return {std::move(outcome.outputs), std::move(outcome.call_ns)};
        for (int rerun = 0; rerun < near_miss_reruns && outcome.fault && outcome.fault->near_miss; ++rerun) {
            outcome = attempt(inputs, first, first + 1);
        }
    }
    return outcome;
}

Outcome Runner::run_all(const Frames& inputs) {
    Outcome all;
    while (all.outputs.size() < inputs.size() && !all.fault && !stop_.stop_requested()) {
        Outcome part = run(inputs, all.outputs.size(), inputs.size());
        if (all.outputs.empty()) {
            all = std::move(part);
            continue;
        }
        all.outputs.append(part.outputs);
        all.call_ns.insert(all.call_ns.end(), part.call_ns.begin(), part.call_ns.end());
        all.fault = std::move(part.fault);
    }
    return all;
}

Outcome Runner::run_one(std::string_view input) {
    Frames inputs;
    inputs.add(input);
    return run(inputs, 0, 1);
}

}  // namespace gridjudge
