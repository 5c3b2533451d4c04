// One solution in a hosted language, with its build.
#pragma once

#include "language/hosted/host.h"

namespace gridjudge::hosted {

class HostedCode : public Code {
public:
    // If `refusal` is not empty, it is why there is no build.
    HostedCode(Host& host, double time_factor, Source source, std::string characters, Constants constants,
               std::string refusal)
        : host_(host),
          time_factor_(time_factor),
          source_(std::move(source)),
          characters_(std::move(characters)),
          constants_(std::move(constants)),
          refusal_(std::move(refusal)) {}

    std::string name() const override { return source_.name; }
    std::vector<std::string> remarks() const override { return {}; }
    std::string characters() const override { return characters_; }
    Constants constants() const override { return constants_; }
    double time_factor() const override { return time_factor_; }
    bool is_in_slow_language() const override { return true; }
    int memory_factor() const override { return host_.memory_factor(); }
    bool limits_only_heap() const override { return host_.limits_only_heap(); }
    double warm_up_ms() const override { return host_.warm_up_ms(); }

    std::span<const Inspection> inspections() const override { return {}; }
    Built build(const Problem& problem, const Inspection* inspection,
                const std::stop_token& stop) const override;
    Built build_guarded(const Problem& problem) const override { return build(problem, nullptr, {}); }
    bool discards() const override { return source_.discards; }
    std::string discard_call() const override { return host_.discard_call(); }
    std::string key(const Problem& problem) const override;

    std::string text_to_save(const Harness& harness) const override;
    std::string ending() const override { return host_.names().solution_endings.front(); }
    std::string standalone(const Reproduction& failure) const override;

private:
    Host& host_;
    double time_factor_;
    Source source_;
    std::string characters_;
    Constants constants_;
    std::string refusal_;
};

}  // namespace gridjudge::hosted
