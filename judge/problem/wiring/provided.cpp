#include "problem/wiring/provided.h"

#include <algorithm>

#include "problem/wiring/formula_parser.h"
#include "problem/wiring/term.h"
#include "problem/wiring/wire_harness.h"
#include "signature/signature.h"

namespace gridjudge {
namespace {

template <class Read>
auto about_text(const std::string& text, const Read& read) {
    try {
        return read();
    } catch (const SyntaxError& fault) {
        throw WiringError(fault.what(), text, fault.offset);
    }
}

bool is_formula_type(const Type& type) {
    return type.kind != Kind::Void && !type.has_nodes() && !type.holds(Kind::Double) &&
           !type.holds(Kind::Nested);
}

}  // namespace

Provided read_provided(const WiringKeys::Provided& keys, const std::vector<Type>& inputs) {
    if (!keys.class_name.empty() && Term(keys.class_name).name() != keys.class_name)
        throw WiringError("`class` is a plain name", keys.class_name);
    Provided provided{keys.class_name,
                      about_text(keys.signature, [&] { return parse_signature(keys.signature); })};
    const std::vector<Type>& parameters = provided.signature.parameters.parts;
    const Type& result = provided.signature.result;
    if (!is_formula_type(result) || !std::ranges::all_of(parameters, is_formula_type)) {
        throw WiringError(
            "a provided function takes and returns only integers, bool, char, string and vectors of them",
            keys.signature);
    }
    if (keys.returns.empty()) throw WiringError("a provided function needs `returns`", keys.signature);
    const auto read = [&](const std::string& text, std::span<const Type> own, const Type& wanted) {
        Formula formula = about_text(text, [&] { return parse_formula(text, inputs, own); });
        if (wanted.is_scalar() ? !formula.type.is_scalar() : formula.type != wanted)
            throw WiringError(fmt::format("this formula does not give `{}`", spelling(wanted)), text);
        return formula;
    };
    provided.returns = read(keys.returns, parameters, result);
    if (!keys.most_calls.empty()) provided.most_calls = read(keys.most_calls, {}, Type::of(Kind::Int));
    if (!keys.goal.empty()) provided.goal = read(keys.goal, parameters, Type::of(Kind::Bool));
    return provided;
}

std::vector<std::string> provided_classes(const WiringKeys& keys) {
    std::vector<std::string> classes;
    for (const WiringKeys::Provided& one : keys.provided) {
        if (!one.class_name.empty() && std::ranges::count(classes, one.class_name) == 0)
            classes.push_back(one.class_name);
    }
    return classes;
}

}  // namespace gridjudge
