// How the values of a case become a method's arguments, and what of the call becomes the answer. It says the
// same to the driver of every language. docs/linked-values.md has the manifest's keys for it.
#pragma once

#include <map>
#include <optional>

#include "gridjudge/laws/plan.h"
#include "gridjudge/node_table.h"
#include "value/formula.h"
#include "value/method.h"

namespace gridjudge {

// The manifest's keys, as text. An empty one is left out.
struct WiringKeys {
    struct Provided {
        std::string class_name, signature, returns, most_calls, goal;
    };

    std::string node, input, driver, output;
    std::map<std::string, std::string> arguments;
    std::vector<std::string> links, unchanged, phrases;
    std::vector<Provided> provided;
    std::map<std::string, std::string> random;  // each law, by the name of its method
};

// Lines of TOML: the plain keys, and the [[provided]] tables, which must come after all plain keys.
std::string format_keys(const WiringKeys& keys);
std::string format_tables(const WiringKeys& keys);
// The line with this method's law, if it has one. A design class has it in the method's table.
std::string format_law(const WiringKeys& keys, const std::string& method);

// A function, or a method of a class, that a solution may call without defining it.
struct Provided {
    std::string class_name;  // empty for a function
    Signature signature;
    Formula returns;
    std::optional<Formula> most_calls;  // in one case
    std::optional<Formula> goal;        // a call for which it is true reaches the goal
};

struct Wiring {
    // A value that a program reads: first those of the case, in order, and then those made from them.
    struct Slot {
        enum class Origin : std::uint8_t { Input, Copy, Node };

        Type type;  // as a signature has it, with its name
        Origin origin = Origin::Input;
        std::size_t structure = 0;  // the slot that it is a copy or a node of
        std::size_t value = 0;      // the slot that holds the node's value
    };

    // The tail of `list` leads back to its node at `index`, unless that is -1.
    struct Cycle {
        std::size_t list = 0;
        std::size_t index = 0;
    };

    // From its node at `second_index` on, `second` is the nodes of `first` from `first_index` on.
    struct Join {
        std::size_t first = 0;
        std::size_t first_index = 0;
        std::size_t second = 0;
        std::size_t second_index = 0;
    };

    enum class Answer : std::uint8_t {
        Result,
        Slot,   // `answer_slot` after the call
        Copy,   // the result, which shares no node with the case
        Value,  // the result is a node of `answer_slot` or null, and stands as its value
        Index,  // or as its index
        Goal,   // whether the goal of a provided function was reached
    };

    std::optional<wire::NodeKind> node;  // what `Node*` is
    std::vector<Slot> slots;             // none for a design class, whose calls carry their own arguments
    // The slot for each parameter of Harness::called(); none for an object of a provided class.
    std::vector<std::optional<std::size_t>> arguments;
    std::vector<Cycle> cycles;
    std::vector<Join> joins;
    std::vector<std::size_t> unchanged;  // slots
    Answer answer = Answer::Result;
    std::size_t answer_slot = 0;
    std::vector<Provided> provided;
    std::vector<std::size_t> iterators;  // a constructor's vectors that a solution sees through an iterator
    bool shares_object = false;          // one object does both halves of a round trip
    std::size_t repeats = 0;             // the slot that says how often a repeated method is called
    std::vector<std::string> rules;      // constraints without which the arguments could not be made
    WiringKeys keys;                     // that it was read from

    std::optional<laws::Plan> random;                 // if any method has a law
    std::vector<std::vector<std::string>> law_rules;  // by scope: without them no result might be legal

    // Of `ListNode*`, `TreeNode*`, `Employee*` or `Node*`.
    wire::NodeKind node_kind(const Type& linked) const;
    // How a case writes an argument, or an answer, that a signature declares thus.
    Type written(Type declared, bool is_answer) const;
    // Whether it matters which of the case's nodes an answer is made of.
    bool tracks_nodes() const {
        return answer == Answer::Copy || answer == Answer::Value || answer == Answer::Index ||
               !unchanged.empty();
    }
};

}  // namespace gridjudge
