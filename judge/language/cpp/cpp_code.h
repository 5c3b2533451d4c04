// One unit of C++, with its builds.
#pragma once

#include "language/cpp/compiler.h"

namespace gridjudge {

class CppCode : public Code {
public:
    CppCode(Compiler& compiler, Role role, Unit unit)
        : compiler_(compiler), role_(role), unit_(std::make_shared<Unit>(std::move(unit))) {}

    // The same programs, started with this "NAME=value" in their environment.
    CppCode with_variable(std::string setting) const;

    std::string name() const override { return unit_->files.at(0).name; }
    std::vector<std::string> remarks() const override { return unit_->remarks; }
    std::string characters() const override;
    Constants constants() const override;

    std::span<const Inspection> inspections() const override;
    Built build(const Problem& problem, const Inspection* inspection,
                const std::stop_token& stop) const override;
    Built build_guarded(const Problem& problem) const override;
    Built build_traced(const Problem& problem, const std::stop_token& stop) const override;
    bool discards() const override;
    std::string key(const Problem& problem) const override;

    std::string text_to_save(const Harness& harness) const override;
    std::string ending() const override { return ".cpp"; }
    std::string standalone(const Reproduction& failure) const override;

    std::shared_ptr<const Mutants> mutants() const override;

private:
    Built build_in(BuildMode mode, const Problem& problem, const std::stop_token& stop) const;

    Compiler& compiler_;
    Role role_;
    std::shared_ptr<const Unit> unit_;
    std::string variable_;
};

}  // namespace gridjudge
