// A harness from its methods and the manifest's keys that say how they are called.
#pragma once

#include "base/error.h"
#include "value/harness.h"

namespace gridjudge {

// `text` is the value of the key to blame, or empty if the signatures are.
class WiringError : public Error {
public:
    WiringError(const std::string& message, std::string faulty, std::size_t at = 0)
        : Error(message), text(std::move(faulty)), offset(at) {}

    std::string text;
    std::size_t offset;
};

// For a class, `methods` begins with its constructor. Throws WiringError.
Harness wire_harness(std::vector<Signature> methods, const WiringKeys& keys);

// The `driver` for two methods of which the second can undo the first; empty if their types do not allow it.
// Text that becomes other text may well be stored and not encoded, so then both share an object.
std::string round_trip_driver(const Signature& encode, const Signature& decode);

// For a method that no manifest describes: the keys by which parameters with the usual names of nodes, as in
// `f(TreeNode* root, TreeNode* p)`, point into the first one. Nothing if there are none.
std::optional<WiringKeys> keys_for_named_nodes(const Signature& method);

// The classes among `keys.provided`, which signatures may name.
std::vector<std::string> provided_classes(const WiringKeys& keys);

// The constraints that the types and the wiring imply, for each of Harness::scopes().
std::vector<std::vector<std::string>> implied_rules(const Harness& harness);

}  // namespace gridjudge
