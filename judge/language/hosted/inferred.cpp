#include "language/hosted/inferred.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "language/family.h"
#include "language/hosted/choice.h"
#include "signature/signature.h"

namespace gridjudge::hosted {
namespace {

bool is_self_test(const Outline::Method& method) {
    return method.name == "main" || (method.name.starts_with("test") && method.parameters.empty());
}

bool is_offered(const Outline::Class& item, const Outline::Method& method) {
    return method.is_public && method.name != item.name && !is_self_test(method);
}

// The starter code defines `Node` in a comment, which ends with the next class if not before.
std::string_view commented_form(std::string_view text) {
    const std::size_t start = text.find("class Node");
    if (start == std::string_view::npos) return {};
    std::string_view comment = text.substr(start + 1);
    for (const std::string_view end : {"class ", "*/", R"(""")"})
        comment = comment.substr(0, comment.find(end));
    NameSet fields;
    for (const std::string_view line : split_lines(comment)) {
        for (const scanner::Token& token :
             scanner::tokenize(line.substr(std::min(line.find_first_not_of(" /"), line.size())))) {
            if (is_node_field(token.text)) fields.insert(token.text);
        }
    }
    return node_form_with(fields);
}

std::string_view node_form_of(const Outline& outline, std::string_view text) {
    NameSet used;
    for (const Outline::Class& item : outline.classes) {
        if (item.name == "Node") return node_form_with({item.fields.begin(), item.fields.end()});
        used.insert(item.uses.begin(), item.uses.end());
    }
    const std::string_view commented = commented_form(text);
    return commented.empty() ? node_form_using(used) : commented;
}

// The class that the file is about, if it has one.
const Outline::Class* principal_class(const Outline& outline, std::string_view text,
                                      const NameSet& preferred) {
    std::vector<Choice> classes;
    for (const Outline::Class& item : outline.classes) {
        if (item.name.empty() || scanner::is_one_of(item.name, "ListNode TreeNode Node")) continue;
        if (std::ranges::any_of(methods_of(outline, item), [&](auto* one) { return is_offered(item, *one); }))
            classes.push_back({&item, Fit::NameAndTypes});
    }
    classes = without_helpers(std::move(classes), text, "Solution");
    prefer(classes, [](const Choice& one) { return is_solution_name(one.item->name); });
    prefer(classes, [&](const Choice& one) {
        return std::ranges::any_of(one.item->methods, [&](const Outline::Method& method) {
            return preferred.contains(method.name);
        });
    });
    prefer(classes, [](const Choice& one) { return one.item->name == "Solution"; });
    if (classes.empty()) return nullptr;

    // A class that a free function uses, in a file that LeetCode's template did not start, is that one's
    // helper.
    const Outline::Class* best = classes.front().item;
    const bool serves_function = std::ranges::any_of(outline.classes, [&](const Outline::Class& item) {
        return item.name.empty() && std::ranges::count(item.uses, best->name) > 0 &&
               std::ranges::any_of(item.methods, [](const Outline::Method& function) {
                   return !function.parameters.empty() && function.result != "void" &&
                          !is_self_test(function);
               });
    });
    return serves_function && !is_solution_name(best->name) ? nullptr : best;
}

class FamilyReader {
public:
    FamilyReader(Family family, const std::vector<const Outline::Method*>& methods,
                 const std::vector<std::string>& provided)
        : family_(std::move(family)), provided_(provided) {
        for (const Outline::Method* method : methods) {
            if (is_self_test(*method)) continue;
            const bool is_constructor = method->name == family_.class_name;
            for (const std::string& name : method->calls) {
                (name == method->name ? family_.recursive : family_.called).insert(name);
                if (is_constructor) family_.called_by_constructor.insert(name);
            }
            if (is_constructor &&
                std::ranges::count(method->parameters, "Iterator", &Outline::Parameter::type) > 0)
                family_.is_iterator = true;
            if (method->is_public || is_constructor)
                (is_constructor ? family_.constructors : family_.methods).push_back(member_of(*method));
        }
    }

    const Family& family() const { return family_; }

private:
    // Without those that a call would leave out.
    static std::span<const Outline::Parameter> given(const Outline::Method& method) {
        const std::ptrdiff_t count = std::ssize(method.parameters);
        return std::span(method.parameters)
            .first(std::min(count, std::max<std::ptrdiff_t>(count - method.optional, 1)));
    }

    std::optional<Type> read(const std::string& written) const {
        return written == "Iterator" ? Type::vector_of(Type::of(Kind::Int)) : type_of(written, provided_);
    }

    Family::Member member_of(const Outline::Method& method) const {
        Family::Member member{
            .name = method.name,
            .parameters = given(method).size(),
            .needs_arguments = std::ssize(method.parameters) > method.optional,
            .is_static = method.is_static,
            .is_supported = true,
            .copies = method.parameters.size() == 1 && method.parameters[0].type == method.name,
            .signature = [this, &method] { return signature_of(method); }};
        const auto note = [&](const std::optional<Type>& type) {
            member.handles_own_nodes |= type && family_.node.empty() && type->holds(Kind::Node);
            member.is_supported &= type && !member.handles_own_nodes;
        };
        note(read(method.result));
        for (const Outline::Parameter& parameter : given(method)) {
            const std::optional<Type> type = read(parameter.type);
            note(type);
            member.takes_state |= type && (type->kind == Kind::Vector || type->is_linked());
        }
        return member;
    }

    Signature signature_of(const Outline::Method& method) const {
        const auto fault = [&](const std::string& what) {
            return Error("{}:{}: in `{}`, {}", family_.file, method.line, method.name, what);
        };
        const auto supported = [&](const std::string& written, const std::string& what, Kind excluded) {
            if (written.empty())
                throw fault(
                    fmt::format("{} has no type that says what it holds; annotate it, or name the "
                                "problem with --problem",
                                what));
            const std::optional<Type> type = read(written);
            if (type && type->kind != excluded) return *type;
            throw fault(
                fmt::format("the type `{}` is not supported; the judge knows booleans, characters, "
                            "integers, floating-point numbers, strings, ListNode, TreeNode, Node, "
                            "Employee, NestedInteger and lists of them",
                            written));
        };
        Signature signature{method.name};
        for (const Outline::Parameter& parameter : given(method)) {
            Type type = supported(parameter.type, fmt::format("`{}`", parameter.name), Kind::Void);
            type.name = parameter.name;
            signature.mutable_reference.push_back(type.kind == Kind::Vector);
            signature.parameters.parts.push_back(std::move(type));
        }
        if (method.name != family_.class_name)
            signature.result = supported(method.result, "the result", Kind::Object);
        if (family_.node.empty() && has_node(signature)) throw fault(unknown_node_message());
        return signature;
    }

    Family family_;
    const std::vector<std::string>& provided_;
};

}  // namespace

Harness infer_from(const Outline& outline, const std::string& file, std::string_view text,
                   const std::vector<std::string>& preferred, const std::vector<std::string>& provided) {
    const NameSet wanted(preferred.begin(), preferred.end());
    Family family{.file = file, .node = node_form_of(outline, text)};
    for (const std::string_view line : split_lines(text)) {
        if (trim(line).starts_with('#') || trim(line).starts_with('*'))
            add_shown_methods(line, "obj.", family.shown);
    }
    std::vector<const Outline::Method*> methods;
    if (const Outline::Class* principal = principal_class(outline, text, wanted)) {
        family.class_name = principal->name;
        methods = methods_of(outline, *principal);
    }
    for (const Outline::Class& item : outline.classes) {
        if (!family.class_name.empty() || !item.name.empty()) continue;
        for (const Outline::Method& function : item.methods) methods.push_back(&function);
    }
    const FamilyReader reader(std::move(family), methods, provided);
    if (reader.family().methods.empty())
        throw Error("{}: found no class with a public method, and no function, to judge", file);
    return harness_of(reader.family(), wanted);
}

std::vector<std::string> public_function_names(const Outline& outline) {
    std::vector<std::string> names;
    NameSet seen;
    for (const bool free : {false, true}) {
        for (const Outline::Class& item : outline.classes) {
            for (const Outline::Method& method : item.methods) {
                if (item.name.empty() == free && is_offered(item, method) && seen.insert(method.name).second)
                    names.push_back(method.name);
            }
        }
    }
    return names;
}

}  // namespace gridjudge::hosted
