#include "value/type.h"

#include <fmt/core.h>

#include <algorithm>

namespace gridjudge {

Type Type::of(Kind kind) {
    Type type{kind};
    if (type.is_sequence()) type.parts.push_back({kind == Kind::String ? Kind::Char : Kind::Int});
    return type;
}

Type Type::vector_of(Type element) {
    return {Kind::Vector, {std::move(element)}};
}

bool Type::holds(Kind wanted) const {
    return kind == wanted || std::ranges::any_of(parts, [&](const Type& part) { return part.holds(wanted); });
}

std::string spelling(const Type& type) {
    switch (type.kind) {
        case Kind::Void: return "void";
        case Kind::Bool: return "bool";
        case Kind::Char: return "char";
        case Kind::Int: return "int";
        case Kind::Long: return "long long";
        case Kind::Double: return "double";
        case Kind::String: return "string";
        case Kind::Vector: return fmt::format("vector<{}>", spelling(type.element()));
        case Kind::List: return "ListNode*";
        case Kind::Tree: return "TreeNode*";
        case Kind::Calls: return "calls";
        case Kind::Tuple: break;
    }
    std::string text;
    for (const Type& part : type.parts) text += (text.empty() ? "" : ", ") + spelling(part);
    return text;
}

}  // namespace gridjudge
