#include "problem/matching/method_use.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace gridjudge {
namespace {

using Names = std::set<std::string_view>;

bool is_in_solution_class(const DeclaredFunction& function) {
    return contains(ascii_lower(function.class_name), "solution");
}

bool only_tries_the_solution(const DeclaredFunction& function) {
    const std::string name = ascii_lower(function.name);
    return function.parameters.empty() || name == "main" || name.starts_with("test") ||
           contains(name, "_test") || contains(function.name, "Test");
}

// Those that implement the harness: in its own class, if the file has them there.
std::vector<const DeclaredFunction*> implementing(const Harness& harness,
                                                  const std::vector<DeclaredFunction>& functions) {
    std::vector<const DeclaredFunction*> found;
    for (const DeclaredFunction& function : functions) {
        if (std::ranges::count(harness.methods(), function.name, &Signature::name) > 0)
            found.push_back(&function);
    }
    const auto is_elsewhere = [&](const DeclaredFunction* function) {
        return harness.is_class() ? function->class_name != harness.class_name()
                                  : !is_in_solution_class(*function);
    };
    if (!std::ranges::all_of(found, is_elsewhere)) std::erase_if(found, is_elsewhere);
    return found;
}

Names reached_from(std::vector<const DeclaredFunction*> pending,
                   const std::vector<DeclaredFunction>& functions) {
    std::multimap<std::string_view, const DeclaredFunction*> unreached;
    for (const DeclaredFunction& function : functions) unreached.emplace(function.name, &function);
    Names reached;
    while (!pending.empty()) {
        const DeclaredFunction& function = *pending.back();
        pending.pop_back();
        reached.insert(function.name);
        for (const std::string& name : function.mentions) {
            while (const auto next = unreached.extract(name)) pending.push_back(next.mapped());
        }
    }
    return reached;
}

}  // namespace

MethodUse use_of(const Harness& harness, const std::vector<DeclaredFunction>& functions) {
    const std::vector<const DeclaredFunction*> own = implementing(harness, functions);
    if (own.empty()) return {};
    Names names;
    for (const DeclaredFunction* function : own) names.insert(function->name);
    const Names reached = reached_from(own, functions);
    const DeclaredFunction& first = *own.front();

    const auto is_served = [&](const DeclaredFunction& other) {
        if (only_tries_the_solution(other) || reached.contains(other.name)) return false;
        if (harness.is_class() && other.class_name == first.class_name) return false;
        // LeetCode calls the class Solution, so what is outside that class serves it, and not the reverse.
        if (is_in_solution_class(first) != is_in_solution_class(other)) return is_in_solution_class(other);
        return std::ranges::any_of(other.mentions,
                                   [&](const std::string& name) { return names.contains(name); });
    };
    const Signature& method = harness.methods()[harness.is_class() ? 1 : 0];
    const auto has_names = [&](const DeclaredFunction* function) {
        return function->name == method.name &&
               std::ranges::equal(function->parameters, method.parameters.parts, {}, {}, &Type::name);
    };
    const auto has_class_name = [&](const DeclaredFunction* function) {
        return contains(ascii_lower(function->class_name), ascii_lower(harness.class_name()));
    };
    return {.is_declared = true,
            .is_helper = std::ranges::any_of(functions, is_served),
            .is_in_other_class = harness.is_design() && std::ranges::none_of(own, has_class_name),
            .has_parameter_names = std::ranges::any_of(own, has_names)};
}

}  // namespace gridjudge
