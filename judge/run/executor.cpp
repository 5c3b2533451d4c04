#include "run/executor.h"

namespace gridjudge {

void Outcome::append(Outcome next) {
    if (outputs.empty()) {
        *this = std::move(next);
        return;
    }
    outputs.append(next.outputs);
    traces.append(next.traces);
    call_ns.insert(call_ns.end(), next.call_ns.begin(), next.call_ns.end());
    fault = std::move(next.fault);
}

Outcome Executor::run_all(const Frames& inputs) {
    Outcome all;
    while (all.outputs.size() < inputs.size() && !all.fault) {
        Outcome next = run(inputs, all.outputs.size(), inputs.size());
        if (next.outputs.empty() && !next.fault) break;
        all.append(std::move(next));
    }
    return all;
}

Outcome Executor::run_one(std::string_view input) {
    return run(Frames::of(input), 0, 1);
}

}  // namespace gridjudge
