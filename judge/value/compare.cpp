#include "value/compare.h"

#include <algorithm>

#include "gridjudge/answers.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

wire::Form form_of(const KindTraits& kind, Compare mode) {
    if (kind.reorderable && (mode == Compare::AnyOrder || mode == Compare::AnyOrderDeep))
        return wire::Form::Unordered;
    return kind.form == wire::Form::Double && mode == Compare::Float ? wire::Form::Approximate : kind.form;
}

void add_layout(const Type& type, Compare mode, std::string& forms) {
    forms += static_cast<char>(form_of(type.traits(), mode));
    if (type.traits().has_gaps) {
        forms += static_cast<char>(wire::Form::Node);
    } else if (type.kind == Kind::Graph) {
        add_layout(type.element(), Compare::AnyOrder, forms);
    } else if (type.is_sequence()) {
        add_layout(type.element(), mode == Compare::AnyOrder ? Compare::Exact : mode, forms);
    } else {
        for (const Type& result : type.parts) {
            add_layout(result, mode, forms);
            forms += ',';
        }
    }
}

}  // namespace

std::string answer_layout(const Type& type, Compare mode) {
    std::string forms;
    add_layout(type, mode, forms);
    return forms;
}

bool same_packed_answer(const Type& type, Comparison by, std::string_view expected, std::string_view actual) {
    return wire::same_answer({answer_layout(type, by.mode), by.tolerance}, expected, actual);
}

bool same_answer(const Type& type, Comparison by, const Value& expected, const Value& actual) {
    if (expected == actual) return true;
    const std::string forms = answer_layout(type, by.mode);
    const wire::Layout layout{forms, by.tolerance};
    return !layout.is_exact() && wire::same_answer(layout, pack(type, expected), pack(type, actual));
}

std::size_t first_wrong_call(const Type& type, Comparison by, const Value& expected, const Value& actual) {
    const std::size_t count = std::min(expected.size(), actual.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Value& wanted = expected.items[i];
        const Value& got = actual.items[i];
        if (wanted.scalar != got.scalar) return i;
        const Type& result = type.parts[static_cast<std::size_t>(wanted.scalar)];
        if (result.kind != Kind::Void && !same_answer(result, by, wanted.items[0], got.items[0])) return i;
    }
    return count;
}

}  // namespace gridjudge
