// Mending arguments to obey the rules that ranges cannot express: preconditions, and relations between
// particular elements.
#pragma once

#include "inputs/draw/comparisons.h"
#include "inputs/model/skeleton.h"
#include "rules/calls/history.h"

namespace gridjudge {

// What an input of any size may spend, beyond what `allow_for` grants.
inline constexpr std::size_t basic_work = 2'000'000;

// Grants enough for a few passes of each rule over the arguments, but not for one over all their pairs.
// Returns how many elements they have.
std::size_t allow_for(const Scope& scope, const Bindings& bindings);

// Lets the preconditions that read the elements of a Y, or the others, give X a structure of their own. False
// if there is none.
bool construct_operands(Workpiece& piece, const Manner& manner, bool reading_y);

// True if the arguments now obey every rule of the model's scope. Throws Work::Exhausted.
bool repair_arguments(Workpiece& piece, const Manner& manner);

// Makes call `index` of a design-class input agree with the history of those before it, as in History::mend.
bool fit_call(const Model& model, const History& history, Value& input, std::size_t index, Random& random,
              const Manner& manner, std::optional<std::size_t> calls_left);

// Repairs each call of a changed input that breaks a precondition or an order, and drops the calls that
// cannot stand where they do. The result may still break a rule.
void restore_preconditions(const Skeleton& skeleton, Random& random, Value& input);

}  // namespace gridjudge
