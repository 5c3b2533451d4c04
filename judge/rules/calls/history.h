// Rules on a call that depend on the calls before it. A call is a Value, as in a design-class input.
#pragma once

#include "rules/precondition.h"

namespace gridjudge {

// What one rule needs to know of the calls so far.
class CallState {
public:
    virtual ~CallState() = default;

    // Of any method.
    virtual void record(const Value& call) = 0;
    // The rest are asked about calls of the rule's own method.
    virtual bool allows(const Value& call) const = 0;
    // Why it does not allow one, for a message; nothing if the rule's text says enough.
    virtual std::string objection() const { return ""; }
    // Changes the argument that the rule speaks of, so that it is allowed. With `calls_left`, the call is
    // being drawn, and must leave room for so many more. False if the method cannot be called now.
    virtual bool mend(Value& call, Mending& mending, std::optional<std::size_t> calls_left) const = 0;
};

class History {
public:
    // `scopes` must outlive it.
    explicit History(const std::vector<Scope>& scopes);

    bool empty() const { return states_.empty(); }
    const Rule* broken_by(const Value& call) const;
    // Names the rule that the call breaks, and says why. Empty if there is none.
    std::string explain(const Value& call) const;
    // `mending_for` is asked about each rule that has a say. False if the method cannot be called now.
    bool mend(Value& call, const std::function<Mending(const Rule&)>& mending_for,
              std::optional<std::size_t> calls_left) const;
    void record(const Value& call);

    // Whether some rule waits for calls of this method.
    bool is_awaited(std::size_t method) const;

private:
    struct Follower {
        std::size_t method;
        const Rule* rule;
        std::unique_ptr<CallState> state;
    };

    std::vector<Follower> states_;
};

}  // namespace gridjudge
