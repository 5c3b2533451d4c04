#include "inputs/traits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace gridjudge {
namespace {

// In a rule and its phrase, {0} is the parameter, and {1} a second name or a range of nodes.
struct TraitForm {
    std::string_view rule;
    std::string_view phrase;
    std::size_t least_length = 3;  // that some example must have, for the trait to be more than chance
};

class TraitFinder {
public:
    TraitFinder(const Problem& problem, const std::vector<Value>& examples)
        : problem_(problem), parameters_(problem.input.parts), examples_(examples) {}

    std::vector<Trait> found;

    void look_at_parameter(std::size_t which) {
        which_ = which;
        const Type& type = parameters_[which];
        if (!type.is_sequence()) return;
        if (type.kind == Kind::Tree) {
            look_at_tree();
        } else if (type.kind == Kind::String) {
            look_at_string();
        } else if (type.is_flat() && !type.traits().has_gaps) {
            look_at_numbers();
        } else if (type.is_grid()) {
            look_at_rows();
            look_at_markers();
        }
        for (std::size_t other = 0; other < parameters_.size(); ++other) {
            if (other != which) look_at_pair(other);
        }
    }

    void look_at_calls() {
        const std::vector<Signature>& methods = problem_.harness.methods();
        for (std::size_t index = 1; index < methods.size(); ++index) {
            const Signature& method = methods[index];
            std::size_t calls = 0;
            for (const Value& example : examples_) {
                const auto count =
                    std::ranges::count(example.items, static_cast<Cell>(index), &Value::scalar);
                calls = std::max(calls, static_cast<std::size_t>(count));
            }
            for (const Type& parameter : method.parameters.parts) {
                take_first({{"rises({0})", "`{0}` rises with each call"},
                            {"fresh({0})", "`{0}` is new in each call"},
                            {"never_falls({0})", "`{0}` never falls from call to call"}},
                           parameter.name, {""}, calls);
            }
            if (method.result.kind != Kind::Void || method.parameters.parts.empty()) continue;
            const auto removes = std::ranges::find_if(methods, [](const Signature& other) {
                const std::string name = ascii_lower(other.name);
                return other.parameters.parts.empty() && !other.constructor &&
                       (contains(name, "pop") || contains(name, "remove") || contains(name, "dequeue"));
            });
            take_first({{"nonempty({0}{1})", "nothing is asked of it while it is empty", 1}}, method.name,
                       {removes == methods.end() ? "" : ", " + removes->name}, calls);
        }
    }

private:
    template <class Test>
    bool some_example(const Test& test) const {
        return std::ranges::any_of(examples_,
                                   [&](const Value& example) { return test(example.items[which_]); });
    }

    bool take_first(std::initializer_list<TraitForm> forms, const std::string& name,
                    const std::vector<std::string>& seconds, std::size_t length) {
        for (const TraitForm& form : forms) {
            for (const std::string& second :
                 length >= form.least_length ? seconds : std::vector<std::string>{}) {
                Trait trait{fmt::format(fmt::runtime(form.rule), name, second),
                            fmt::format(fmt::runtime(form.phrase), name, second), problem_.constraints};
                if (std::ranges::count(found, trait.rule, &Trait::rule) > 0) return true;
                try {
                    trait.test.add_where({trait.rule});
                } catch (const Constraints::Fault&) {
                    continue;  // it does not apply to this type
                }
                if (!std::ranges::all_of(examples_, [&](const Value& one) { return trait.holds_for(one); }))
                    continue;
                found.push_back(std::move(trait));
                return true;
            }
        }
        return false;
    }

    bool take_first(std::initializer_list<TraitForm> forms, const std::vector<std::string>& seconds = {""}) {
        std::size_t longest = 0;
        for (const Value& example : examples_)
            longest = std::max(longest, length_of(parameters_[which_], example.items[which_]));
        return take_first(forms, parameters_[which_].name, seconds, longest);
    }

    void look_at_tree() {
        take_first({{"bst({0})", "`{0}` is a search tree"},
                    {"bst({0}, repeats)", "`{0}` is a search tree", 5},
                    {"unique({0})", "the values in `{0}` are distinct"}});
        take_first({{"perfect({0})", "`{0}` is a perfect tree", 7},
                    {"complete({0})", "`{0}` is a complete tree", 6},
                    {"full({0})", "each node of `{0}` has no children or two", 5}});
    }

    void look_at_string() {
        const auto some_has = [&](std::string_view letters) {
            return some_example([&](const Value& text) {
                return std::ranges::find_first_of(text.cells, letters) != text.cells.end();
            });
        };
        if (some_has("([{")) take_first({{"balanced({0})", "the brackets in `{0}` are balanced", 2}});
        if (some_has(" "))
            take_first({{R"rule(matches({0}, "[^ ]+( [^ ]+)*"))rule",
                         "`{0}` has spaces only singly, between words"}});
        take_first({{R"(matches({0}, "0|[1-9]\d*"))", "`{0}` is a number without a leading zero", 2}});
        take_first({{"unique({0})", "the characters of `{0}` are distinct", 6}});
    }

    void look_at_numbers() {
        if (take_first({{"tree({0})", "`{0}` holds the parents of a tree"}})) return;
        take_first({{"permutation({0}, 1..{0}.length)", "`{0}` is a permutation", 4},
                    {"permutation({0}, 0..{0}.length - 1)", "`{0}` is a permutation", 4},
                    {"unique({0})", "the values in `{0}` are distinct", 2}});
        const bool varies = some_example([](const Value& row) {
            return row.size() >= 3 &&
                   std::ranges::adjacent_find(row.cells, std::not_equal_to()) != row.cells.end();
        });
        if (!varies) return;
        take_first({{"sorted({0})", "`{0}` is sorted"},
                    {"{0}[i] >= {0}[i + 1]", "`{0}` is sorted downwards"},
                    {"rotated({0})", "`{0}` is sorted and rotated", 5}});
    }

    void look_at_rows() {
        const auto some_row = [&](const auto& test) {
            return some_example([&](const Value& rows) { return std::ranges::any_of(rows.items, test); });
        };
        const bool words = parameters_[which_].element().kind == Kind::String;
        const bool even =
            take_first({{"{0}[*].length == {0}[0].length", "the elements of `{0}` are equally long", 2}});
        if (words) {
            take_first({{"unique({0})", "the strings in `{0}` are distinct"}});
        } else if (even && !some_row([](const Value& row) { return row.size() != 2 && row.size() != 3; })) {
            if (look_at_edges()) return;
            take_first({{"{0}[i][0] < {0}[i][1]", "each row of `{0}` starts below its second number"},
                        {"{0}[i][0] <= {0}[i][1]", "no row of `{0}` starts above its second number"},
                        {"{0}[i][0] != {0}[i][1]", "the first two numbers in a row of `{0}` differ"}});
            take_first({{"disjoint({0})", "the intervals in `{0}` are disjoint", 2},
                        {"disjoint({0}, touching)", "the intervals in `{0}` do not overlap"},
                        {"unique({0})", "the rows of `{0}` are distinct"}});
            take_first({{"sorted({0}[*][0])", "`{0}` is sorted by its first column"}});
        } else if (!even) {
            take_first({{"tree({0}, adjacency)", "`{0}` lists the neighbours in a tree"},
                        {"no_repeated_edges({0}, adjacency)", "`{0}` lists each edge at both its ends"},
                        {"acyclic({0}, adjacency)", "`{0}` lists the edges of a graph without cycles"}});
        }
        if (words || !some_row([](const Value& row) { return row.size() >= 3; })) return;
        take_first({{"{0}[i][j] == {0}[j][i]", "`{0}` is symmetric"},
                    {"unique({0}[*][*])", "the values in `{0}` are distinct", 2}});
        take_first({{"sorted({0}[*])", "each row of `{0}` is sorted"}});
    }

    // Such as the one start and the one goal of a maze, which may also have their corners.
    void look_at_markers() {
        const bool letters = parameters_[which_].leaf().kind == Kind::Char;
        std::map<Cell, int> counts;
        for (const Value& row : examples_.front().items[which_].items) {
            for (const Cell cell : row.cells) ++counts[cell];
        }
        const bool is_board =
            std::ranges::all_of(examples_,
                                [&](const Value& one) { return is_rectangle(one.items[which_]); }) &&
            some_example([](const Value& rows) { return rows.size() >= 3 && rows.items[0].size() >= 3; });
        if (!is_board || counts.size() > 8 || parameters_[which_].leaf().kind == Kind::Double) return;
        for (const auto& [cell, count] : counts) {
            if (count > 1 || (letters ? std::islower(static_cast<int>(cell)) != 0 ||
                                            std::isdigit(static_cast<int>(cell)) != 0
                                      : examples_.size() < 3))
                continue;
            const std::string marker =
                letters ? fmt::format("'{}'", static_cast<char>(cell)) : std::to_string(cell);
            if (!take_first({{"count({0}, {1}) == 1", "`{0}` holds {1} once"}}, {marker}) ||
                examples_.size() < 2)
                continue;
            take_first({{"{0}[0][0] == {1}", "`{0}` begins with {1}"},
                        {"{0}[{0}.length - 1][{0}[0].length - 1] == {1}", "`{0}` ends with {1}"}},
                       {marker});
        }
    }

    // Returns whether they form a tree, which leaves nothing to add.
    bool look_at_edges() {
        std::vector<std::string> nodes;
        const auto add = [&](const std::string& count) {
            nodes.insert(nodes.end(), {fmt::format("0..{} - 1", count), "1.." + count});
        };
        for (const Type& other : parameters_) {
            if (other.kind == Kind::Int) add(other.name);
            if (other.is_flat()) add(other.name + ".length");
        }
        const std::string edges = parameters_[which_].name + ".length";
        std::vector<std::string> tree_nodes = nodes;
        tree_nodes.insert(tree_nodes.end(), {"0.." + edges, fmt::format("1..{} + 1", edges)});
        if (take_first({{"tree({0}, {1})", "`{0}` forms a tree", 2}}, tree_nodes)) return true;
        take_first({{"connected({0}, {1})", "`{0}` connects all nodes"}}, nodes);
        take_first({{"acyclic({0}, {1})", "`{0}` has no cycle", 4}}, nodes);
        take_first({{"no_repeated_edges({0}, {1})", "`{0}` repeats no edge", 2},
                    {"no_repeated_edges({0}, {1}, directed)", "`{0}` repeats no edge", 2}},
                   nodes);
        return false;
    }

    void look_at_pair(std::size_t other) {
        const Type& type = parameters_[which_];
        const Type& second = parameters_[other];
        if (second.is_sequence() && other > which_ && !type.traits().has_gaps && second.kind == type.kind) {
            take_first({{"permutation({0}, {1})", "`{0}` is a permutation of `{1}`"},
                        {"{0}.length == {1}.length", "`{0}` and `{1}` are equally long"}},
                       {second.name});
        }
        if (second == type && type.kind == Kind::Vector && !type.element().is_sequence())
            take_first({{"occurs({1}[*], {0})", "each element of `{1}` occurs in `{0}`"}}, {second.name});
        if (second != type.element()) return;
        // A count or an index is found among small numbers by chance.
        const bool telling =
            type.kind == Kind::Tree || std::ranges::any_of(examples_, [&](const Value& example) {
                const Cell number = example.items[other].scalar;
                return !second.is_scalar() || number < 0 || number > std::ssize(example.items[which_].cells);
            });
        if (telling) take_first({{"occurs({1}, {0})", "`{1}` occurs in `{0}`"}}, {second.name});
    }

    const Problem& problem_;
    const std::vector<Type>& parameters_;
    const std::vector<Value>& examples_;
    std::size_t which_ = 0;
};

}  // namespace

std::vector<Trait> shared_traits(const Problem& problem, const std::vector<Value>& examples) {
    if (examples.empty()) return {};
    TraitFinder finder(problem, examples);
    if (problem.harness.is_design()) {
        finder.look_at_calls();
    } else {
        for (std::size_t i = 0; i < problem.input.parts.size(); ++i) finder.look_at_parameter(i);
    }
    return std::move(finder.found);
}

std::vector<Trait> traits_lacking_in(const Value& input, std::vector<Trait> traits) {
    std::erase_if(traits, [&](const Trait& trait) { return trait.holds_for(input); });
    return traits;
}

std::vector<std::string> rules_of(const std::vector<Trait>& traits) {
    std::vector<std::string> rules;
    rules.reserve(traits.size());
    for (const Trait& trait : traits) rules.push_back(trait.rule);
    return rules;
}

}  // namespace gridjudge
