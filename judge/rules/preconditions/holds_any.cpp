// holds_any(A, R): some value was the first argument of a method A, and not since of a method R. With
// `repeats`, R takes away one copy of it.
#include <unordered_map>

#include "rules/calls/roles.h"
#include "rules/elements.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

class HeldValues : public CallState {
public:
    explicit HeldValues(const Roles& roles) : roles_(roles) {}

    void record(const Value& call) override {
        if (const Value* removed = Roles::argument_in(roles_.removes, call)) {
            const auto found = copies_.find(key_of(roles_.held, *removed));
            if (found != copies_.end()) --found->second;
            if (found != copies_.end() && found->second == 0) copies_.erase(found);
        }
        if (const Value* added = Roles::argument_in(roles_.adds, call)) {
            std::size_t& copies = copies_[key_of(roles_.held, *added)];
            copies = roles_.repeats ? copies + 1 : 1;
        }
    }

    bool allows(const Value&) const override { return !copies_.empty(); }
    bool mend(Value& call, Mending&, std::optional<std::size_t>) const override { return allows(call); }
    std::string objection() const override { return "nothing is held"; }

private:
    const Roles& roles_;
    std::unordered_map<std::string, std::size_t> copies_;
};

void read_holds_any(ExpressionReader& in, Rule& rule) {
    read_roles(in, rule, {.argument = false});
    auto& roles = std::any_cast<Roles&>(rule.details);
    const std::vector<Type>& methods = in.scope().methods;
    for (std::size_t i = 0; i < methods.size(); ++i) {
        if (!roles.adds[i] && !roles.removes[i]) continue;
        if (methods[i].parts.empty() || (roles.held.kind != Kind::Void && methods[i].parts[0] != roles.held))
            in.fail("these methods need a first parameter, all of one type");
        roles.held = methods[i].parts[0];
    }
    roles.repeats = accept_option(in, "repeats");
}

}  // namespace

extern const Precondition holds_any_precondition{
    .read = read_holds_any,
    .shapes = call_shapes,
    .start = [](const Rule& rule) -> std::unique_ptr<CallState> {
        return std::make_unique<HeldValues>(roles_of(rule));
    },
};

}  // namespace gridjudge
