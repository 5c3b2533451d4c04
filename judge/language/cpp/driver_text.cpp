#include "language/cpp/driver_text.h"

#include <fmt/format.h>

#include "problem/catalogue.h"

namespace gridjudge {
namespace {

constexpr std::string_view list_node_definition = R"(struct ListNode {
    int val = 0;
    ListNode* next = nullptr;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
)";

constexpr std::string_view tree_node_definition = R"(struct TreeNode {
    int val = 0;
    TreeNode* left = nullptr;
    TreeNode* right = nullptr;
    TreeNode(int value = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(value), left(l), right(r) {}
};
)";

// The C++ types that stand for lists and trees, and for int, in one program.
struct TypeNames {
    std::string list = "v1::List";
    std::string tree = "v1::Tree";
    std::string integer = "int";
    std::string calls = "v1::Calls";

    std::string of(const Type& type) const {
        switch (type.kind) {
            case Kind::Int: return integer;
            case Kind::String: return "std::string";
            case Kind::Vector: return fmt::format("std::vector<{}>", of(type.element()));
            case Kind::List: return list;
            case Kind::Tree: return tree;
            case Kind::Calls: return calls;
            case Kind::Tuple: break;
            default: return spelling(type);
        }
        std::string text;
        for (const Type& part : type.parts) text += (text.empty() ? "" : ", ") + of(part);
        return text;
    }
};

std::string argument_list(const Signature& signature) {
    std::string text;
    for (std::size_t i = 0; i < signature.parameters.parts.size(); ++i)
        text += fmt::format("{}a{}", i == 0 ? "" : ", ", i);
    return text;
}

class SolutionDriver {
public:
    SolutionDriver(const Problem& problem, const Unit& unit)
        : problem_(problem),
          unit_(unit),
          names_{"::" + (unit.list_node.empty() ? "ListNode" : unit.list_node) + "*",
                 "::" + (unit.tree_node.empty() ? "TreeNode" : unit.tree_node) + "*"} {}

    std::string text(std::string_view entry) {
        const std::string body = problem_.harness.is_design() ? design_body() : function_body();
        return fmt::format("{}void {}(wire::Reader& in, wire::Bytes& out) {{\n{}}}\n", declarations_, entry,
                           body);
    }

private:
    // The type of a method's parameter list for `Argument`, or void where its name is overloaded.
    std::string parameters_of_method(const std::string& name) {
        declarations_ += fmt::format(
            "template <class S> auto signature_{0}(int) -> decltype(parameters_of(&S::{0}));\n"
            "template <class S> void signature_{0}(...);\n",
            name);
        return fmt::format("decltype(signature_{}<::{}>(0))", name, unit_.class_name);
    }

    std::string read_arguments(const Signature& signature, const std::string& declared) const {
        std::string text;
        for (std::size_t i = 0; i < signature.parameters.parts.size(); ++i) {
            text +=
                fmt::format("Argument<{0}, {1}, {2}> a{1}{{}}; wire::read<{2}>(in, a{1}); publish(&a{1});\n",
                            declared, i, names_.of(signature.parameters.parts[i]));
        }
        return text;
    }

    std::string function_body() {
        const Signature& signature = problem_.harness.first();
        const bool member = !unit_.class_name.empty();
        const std::string declared = member ? parameters_of_method(unit_.function)
                                     : unit_.overloaded
                                         ? "void"
                                         : fmt::format("decltype(parameters_of(&::{}))", unit_.function);
        std::string text = read_arguments(signature, declared);
        if (member) text += fmt::format("auto* object = new ::{}();\n", unit_.class_name);
        const std::string call =
            fmt::format("{}{}({})", member ? "object->" : "::", unit_.function, argument_list(signature));
        text += signature.result.kind == Kind::Void
                    ? fmt::format("start_clock(); {}; stop_clock(nullptr);\n", call)
                    : fmt::format("start_clock(); auto&& result = {}; stop_clock(&result);\n", call);
        const std::string answer = problem_.harness.changed_parameter()
                                       ? fmt::format("a{}", *problem_.harness.changed_parameter())
                                       : "result";
        if (problem_.harness.returns_length())
            text += fmt::format("require_length(result, {0}.size()); {0}.resize(result);\n", answer);
        text += fmt::format("wire::write<{}>(out, {});\n", names_.of(problem_.output), answer);
        return member ? text + "delete object;\n" : text;
    }

    std::string design_body() {
        const std::vector<Signature>& methods = problem_.harness.methods();
        // A constructor has no address to deduce from, so the choice is between int and long long throughout.
        TypeNames widened = names_;
        widened.integer = "long long";
        std::string references;
        for (const Type& part : methods[0].parameters.parts) references += ", " + names_.of(part) + "&";
        const std::string declared =
            fmt::format("std::conditional_t<std::is_constructible_v<::{}{}>, void, void (*)({})>",
                        unit_.class_name, references, widened.of(methods[0].parameters));
        std::string text = fmt::format(
            "auto next = [&] {{ wire::Count number; wire::read<wire::Count>(in, number);\n"
            "    wire::write<wire::Count>(out, number); return number; }};\n"
            "wire::Count left = next(); next();\n{}start_clock();\nauto* object = new ::{}({});\n"
            "while (--left > 0) switch (next()) {{\n",
            read_arguments(methods[0], declared), unit_.class_name, argument_list(methods[0]));
        for (std::size_t i = 1; i < methods.size(); ++i) {
            std::string call = fmt::format("object->{}({})", methods[i].name, argument_list(methods[i]));
            if (methods[i].result.kind != Kind::Void)
                call = fmt::format("wire::write<{}>(out, {})", names_.of(methods[i].result), call);
            text += fmt::format("case {}: {{\n{}{}; break;\n}}\n", i,
                                read_arguments(methods[i], parameters_of_method(methods[i].name)), call);
        }
        return text + "}\nstop_clock(object);\ndelete object;\n";
    }

    const Problem& problem_;
    const Unit& unit_;
    TypeNames names_;
    std::string declarations_;
};

std::string support_driver(Role role, const Problem& problem, std::string_view entry,
                           std::string_view scope) {
    const TypeNames names;
    std::string set_up;
    for (const Type& method : problem.harness.is_design() ? problem.input.parts : std::vector<Type>{}) {
        set_up += fmt::format("v1::detail::declare_method<{}>(\"{}\"); ", names.of(method), method.name);
    }
    std::string body = "answer_request(in, out, all);";
    if (role == Role::Generators) {
        set_up += fmt::format("{}::generators(made);", scope);
    } else {
        const std::string answers =
            role == Role::Checker ? fmt::format(", {0}, {0}", names.of(problem.output)) : "";
        body = fmt::format(
            "answer_question<{}{}>(in, out, [](auto&... values) -> bool {{ return {}::{}(values...); }});",
            names.of(problem.input), answers, scope, role == Role::Checker ? "check" : "validate");
    }
    return fmt::format(
        "void {}(wire::Reader& in, wire::Bytes& out) {{\n"
        "static const v1::Generators all = [] {{ v1::Generators made; {} return made; }}();\n"
        "start_clock(); {} stop_clock(nullptr);\n}}\n",
        entry, set_up, body);
}

}  // namespace

std::string text_before(Role role, const Unit& unit) {
    if (role != Role::Solution) return "#include <gridjudge/support.h>\n";
    return fmt::format("using namespace std;\n{}{}", unit.list_node.empty() ? list_node_definition : "",
                       unit.tree_node.empty() ? tree_node_definition : "");
}

std::string text_after(const Unit& unit) {
    std::string text;
    for (const std::string& macro : unit.macros) text += fmt::format("#undef {}\n", macro);
    return text + "#ifndef __clang__\n#pragma GCC reset_options\n#endif\n";
}

std::string driver_text(Role role, const Problem& problem, const Unit& unit, std::string_view entry,
                        std::string_view scope) {
    return fmt::format("namespace gridjudge::driver {{\n{}}}\n",
                       role == Role::Solution ? SolutionDriver(problem, unit).text(entry)
                                              : support_driver(role, problem, entry, scope));
}

std::string checker_skeleton_text(const Harness& harness) {
    const auto declared = [](const Type& type, const std::string& name) {
        const std::string spelt = TypeNames{"List", "Tree", "int", "Calls"}.of(type);
        return fmt::format("{} {}", type.is_scalar() ? spelt : fmt::format("const {}&", spelt), name);
    };
    const Type input = harness.input_type();
    std::string arguments = harness.is_design() ? declared(input, "calls") + ", " : "";
    for (const Type& part : harness.is_design() ? std::vector<Type>{} : input.parts) {
        const bool taken = part.name == "expected" || part.name == "actual";
        arguments += declared(part, taken ? "given_" + part.name : part.name) + ", ";
    }
    return fmt::format(R"(// {}
#include <gridjudge/v1.h>

using namespace gridjudge::v1;

// Whether `actual`, which may be anything, is a right answer to this input. `expected` is one right answer.
bool check({}{}, {}) {{
    return false;
}}
)",
                       skeleton_marker, arguments, declared(harness.output_type(), "expected"),
                       declared(harness.output_type(), "actual"));
}

std::string program_text(Role role, const Problem& problem, const Unit& unit) {
    return fmt::format("{}{}\n#line 1 \"{}\"\n{}{}", text_before(role, unit), unit.text, driver_marker,
                       text_after(unit), driver_text(role, problem, unit));
}

}  // namespace gridjudge
