#include "problem/wiring/wire_harness.h"

namespace gridjudge {
namespace {

void add_rules_of_type(const Wiring& wiring, const Type& type, const std::string& name,
                       std::vector<std::string>& rules) {
    const auto add = [&](std::string_view rule) { rules.push_back(fmt::format(fmt::runtime(rule), name)); };
    const auto is_node = [&](wire::NodeKind kind) { return type.kind == Kind::Node && wiring.node == kind; };
    if (type.kind == Kind::Unsigned) add("0 <= {} <= 2^32 - 1");
    if (type.kind == Kind::Nested) add("0 <= {}.length");
    if (is_node(wire::NodeKind::Graph)) add("connected({}, adjacency, 1)");
    if (is_node(wire::NodeKind::QuadTree)) {
        add("1 <= {}.length");
        add("merged({})");
    }
    if (type.kind != Kind::Vector) return;
    if (type.element().kind == Kind::Employee) add("hierarchy({})");
    add_rules_of_type(wiring, type.element(), name + "[*]", rules);
}

}  // namespace

std::vector<std::vector<std::string>> implied_rules(const Harness& harness) {
    const Type declared = harness.program_input();
    const std::vector<Type> scopes = harness.scopes();
    std::vector<std::vector<std::string>> all(scopes.size());
    for (std::size_t scope = 0; scope < scopes.size(); ++scope) {
        for (std::size_t i = 0; i < scopes[scope].parts.size(); ++i) {
            const Type& type = (harness.is_design() ? declared.parts[scope] : declared).parts[i];
            add_rules_of_type(harness.wiring(), type, type.name, all[scope]);
        }
    }
    all[0].insert(all[0].end(), harness.wiring().rules.begin(), harness.wiring().rules.end());
    const std::vector<std::vector<std::string>>& of_laws = harness.wiring().law_rules;
    for (std::size_t scope = 0; scope < of_laws.size(); ++scope)
        all[scope].insert(all[scope].end(), of_laws[scope].begin(), of_laws[scope].end());
    return all;
}

}  // namespace gridjudge
