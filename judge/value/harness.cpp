#include "value/harness.h"

#include <fmt/core.h>

#include <algorithm>

namespace gridjudge {

std::string spelling(const Signature& signature) {
    std::string text =
        signature.constructor ? signature.name : spelling(signature.result) + " " + signature.name;
    text += '(';
    for (std::size_t i = 0; i < signature.parameters.parts.size(); ++i) {
        const Type& parameter = signature.parameters.parts[i];
        const bool reference = i < signature.mutable_reference.size() && signature.mutable_reference[i];
        text += fmt::format("{}{}{} {}", i == 0 ? "" : ", ", spelling(parameter), reference ? "&" : "",
                            parameter.name);
    }
    return text + ')';
}

Harness Harness::function(Signature method) {
    return {Style::Function, {std::move(method)}};
}

Harness Harness::in_place(Signature method, std::size_t parameter) {
    return {Style::InPlace, {std::move(method)}, parameter};
}

Harness Harness::design(std::vector<Signature> methods) {
    methods.front().constructor = true;
    return {Style::Design, std::move(methods)};
}

Harness Harness::inferred(Signature method) {
    if (method.result.kind != Kind::Void) return function(std::move(method));
    const std::vector<Type>& parts = method.parameters.parts;
    const std::vector<bool>& references = method.mutable_reference;
    const std::size_t reference = std::ranges::find(references, true) - references.begin();
    const std::size_t linked = std::ranges::find_if(parts, &Type::is_linked) - parts.begin();
    if (reference < references.size()) return in_place(std::move(method), reference);
    if (linked < parts.size()) return in_place(std::move(method), linked);
    return function(std::move(method));
}

Type Harness::per_method(Type Signature::* member) const {
    if (!is_design()) return first().*member;
    Type calls{Kind::Calls};
    for (const Signature& method : methods_) calls.parts.emplace_back(method.*member).name = method.name;
    return calls;
}

Type Harness::input_type() const {
    return per_method(&Signature::parameters);
}

Type Harness::output_type() const {
    return changed_ ? first().parameters.parts[*changed_] : per_method(&Signature::result);
}

bool Harness::has_types_of(const Harness& other) const {
    return input_type() == other.input_type() &&
           per_method(&Signature::result) == other.per_method(&Signature::result);
}

}  // namespace gridjudge
