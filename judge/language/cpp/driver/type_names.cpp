#include "language/cpp/driver/type_names.h"

#include <fmt/format.h>

namespace gridjudge {
namespace {

// `special` names the types that differ between programs, and gives nothing for the others.
template <class Special>
std::string cpp_type(const Type& type, const Special& special) {
    if (std::string name = special(type); !name.empty()) return name;
    if (type.kind == Kind::String) return "std::string";
    if (type.kind == Kind::Unsigned) return "std::uint32_t";
    if (type.is_sequence()) return fmt::format("std::vector<{}>", cpp_type(type.element(), special));
    if (type.kind != Kind::Tuple) return spelling(type);
    std::string text;
    for (const Type& part : type.parts) text += (text.empty() ? "" : ", ") + cpp_type(part, special);
    return text;
}

}  // namespace

std::string node_class_name(const Unit& unit, std::string_view usual) {
    const auto own = unit.own_nodes.find(usual);
    return fmt::format("::{}", own != unit.own_nodes.end() ? own->second : usual);
}

std::string solution_type(const Type& type, const Unit& unit, std::string_view integer) {
    return cpp_type(type, [&](const Type& part) -> std::string {
        const std::string spelt = spelling(part);
        if (part.is_linked()) return node_class_name(unit, spelt.substr(0, spelt.size() - 1)) + "*";
        if (part.kind == Kind::Nested || part.kind == Kind::Object) return "::" + spelt;
        return std::string(part.kind == Kind::Int ? integer : "");
    });
}

std::string support_type(const Type& type, std::string_view prefix) {
    return cpp_type(type, [&](const Type& part) -> std::string {
        const auto named = [&](std::string_view name) { return fmt::format("{}{}", prefix, name); };
        switch (part.kind) {
            case Kind::List: return named("List");
            case Kind::Tree: return named("Tree");
            case Kind::Nested: return named("Nested");
            case Kind::Employee: return named("Employee");
            case Kind::Calls: return named("Calls");
            default: return part.traits().has_gaps || part.kind == Kind::Place ? named(spelling(part)) : "";
        }
    });
}

}  // namespace gridjudge
