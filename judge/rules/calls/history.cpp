#include "rules/calls/history.h"

#include <algorithm>

#include "rules/calls/roles.h"

namespace gridjudge {

History::History(const std::vector<Scope>& scopes) {
    for (const Scope& scope : scopes) {
        for (const Rule& rule : scope.rules) {
            if (rule.follows_calls) states_.push_back({scope.method, &rule, rule.precondition->start(rule)});
        }
    }
}

const Rule* History::broken_by(const Value& call) const {
    for (const auto& [method, rule, state] : states_) {
        if (static_cast<Cell>(method) == call.scalar && !state->allows(call)) return rule;
    }
    return nullptr;
}

std::string History::explain(const Value& call) const {
    const Rule* rule = broken_by(call);
    if (rule == nullptr) return "";
    const std::string why = std::ranges::find(states_, rule, &Follower::rule)->state->objection();
    return (why.empty() ? "what came before" : why + ", which") + " breaks `" + rule->text + "`";
}

bool History::mend(Value& call, const std::function<Mending(const Rule&)>& mending_for,
                   std::optional<std::size_t> calls_left) const {
    for (const auto& [method, rule, state] : states_) {
        if (static_cast<Cell>(method) != call.scalar || (!calls_left && state->allows(call))) continue;
        Mending mending = mending_for(*rule);
        if (!state->mend(call, mending, calls_left)) return false;
    }
    return broken_by(call) == nullptr;
}

void History::record(const Value& call) {
    for (const Follower& follower : states_) follower.state->record(call);
}

bool History::is_awaited(std::size_t method) const {
    return std::ranges::any_of(
        states_, [&](const Follower& follower) { return roles_of(*follower.rule).adds[method].has_value(); });
}

}  // namespace gridjudge
