// nonempty(A, R): the methods A have been called more often than the methods R.
#include "rules/calls/roles.h"

namespace gridjudge {
namespace {

class Tally : public CallState {
public:
    explicit Tally(const Roles& roles) : roles_(roles) {}

    // Taking from an empty container, where that is allowed, leaves it empty.
    void record(const Value& call) override {
        if (roles_.removes[call.scalar] && held_ > 0) --held_;
        if (roles_.adds[call.scalar]) ++held_;
    }

    bool allows(const Value&) const override { return held_ > 0; }
    bool mend(Value&, Mending&, std::optional<std::size_t>) const override { return held_ > 0; }

private:
    const Roles& roles_;
    std::size_t held_ = 0;
};

}  // namespace

extern const Precondition nonempty_precondition{
    .read = [](ExpressionReader& in, Rule& rule) { read_roles(in, rule, {.argument = false}); },
    .shapes = call_shapes,
    .start = [](const Rule& rule) -> std::unique_ptr<CallState> {
        return std::make_unique<Tally>(roles_of(rule));
    },
};

}  // namespace gridjudge
