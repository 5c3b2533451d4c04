#include "check/search/meter.h"

#include <utility>

namespace gridjudge {

void Reached::add(const Trace& trace) {
    for (const wire::BlockCount& block : trace.blocks) {
        if (block.site >= has_run_.size()) has_run_.resize(block.site + 1);
        has_run_[block.site] = true;
    }
}

std::vector<std::uint32_t> Reached::sites() const {
    std::vector<std::uint32_t> sites;
    for (std::uint32_t site = 0; site < has_run_.size(); ++site) {
        if (has_run_[site]) sites.push_back(site);
    }
    return sites;
}

Meter::Meter(const Subject& subject, std::uint64_t work_limit, std::stop_token stop)
    : traced_(subject.traced), reached_(subject.reached), work_limit_(work_limit) {
    Limits limits = subject.limits;
    limits.rerun_timeouts = false;
    if (traced_) {
        // Unoptimised code has far larger frames, and the work limit keeps it from running away.
        limits.memory_mib = limits.stack_mib = 2 * limits.memory_mib + 256;
        limits.work_limit = work_limit;
    } else {
        limits.time_ms = std::min(limits.time_ms, static_cast<double>(work_limit * ns_per_block) * 1e-6);
    }
    executor_ = subject.build->start(limits, std::move(stop));
}

void Meter::measure(const Frames& inputs, const Take& take) {
    for (std::size_t next = 0; next < inputs.size();) {
        const Outcome outcome = executor_->run(inputs, next, inputs.size());
        if (outcome.outputs.empty() && !outcome.fault) return;
        for (std::size_t i = 0; i < outcome.outputs.size(); ++i, ++next) {
            if (traced_) {
                read_trace(i < outcome.traces.size() ? outcome.traces[i] : "");
            } else {
                read_clock(inputs[next], outcome.call_ns[i]);
            }
            trace_.answer = outcome.outputs[i];
            if (!take(next, trace_)) return;
        }
        if (!outcome.fault) continue;
        const bool over = outcome.fault->verdict == Verdict::TLE;
        const std::size_t last = outcome.outputs.size();
        read_trace(over && last < outcome.traces.size() ? outcome.traces[last] : "");
        if (!take(next++, over ? Trace{Trace::End::OverLimit, std::max(trace_.work, work_limit_)}
                               : Trace{Trace::End::Crashed}))
            return;
    }
}

// The program may have scribbled on it.
void Meter::read_trace(std::string_view frame) {
    trace_.blocks.clear();
    trace_.comparisons.clear();
    try {
        wire::Reader in(frame);
        const auto head = in.number<wire::TraceHead>();
        while (trace_.blocks.size() < head.blocks) {
            trace_.blocks.push_back(in.number<wire::BlockCount>());
            trace_.blocks.back().site %= wire::site_count;
        }
        while (trace_.comparisons.size() < head.comparisons)
            trace_.comparisons.push_back(in.number<wire::Comparison>());
        trace_.end = Trace::End::Returned;
        // Tables are free once.
        trace_.work =
            std::min(head.work, work_limit_ + (std::exchange(has_traced_, true) ? wire::work_for_tables : 0));
        if (reached_ != nullptr) reached_->add(trace_);
    } catch (const wire::Malformed&) {
        trace_ = {Trace::End::Crashed};
    }
}

// One unlucky sample must not set a record.
void Meter::read_clock(std::string_view input, std::uint64_t ns) {
    for (int rerun = 0; rerun < 2 && ns > slowest_ns_; ++rerun) {
        if (const Outcome again = executor_->run_one(input); !again.call_ns.empty())
            ns = std::min(ns, again.call_ns[0]);
    }
    slowest_ns_ = std::max(slowest_ns_, ns);
    trace_.end = Trace::End::Returned;
    trace_.work = std::min(ns / ns_per_block, work_limit_);
    trace_.blocks = {{0, static_cast<std::uint32_t>(trace_.work)}};
}

}  // namespace gridjudge
