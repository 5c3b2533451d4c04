#include "language/cpp/reader/inference.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "language/cpp/reader/candidates.h"
#include "language/cpp/reader/node_form.h"
#include "language/family.h"

namespace gridjudge::scanner {
namespace {

bool is_free_function(const Item& item) {
    return item.form == Form::Function && item.defines && item.owner == no_item && !item.is_main();
}

// Reads the functions of one class, or the free ones, and how they use each other.
class FamilyReader {
public:
    FamilyReader(const Outline& outline, const std::vector<Callable>& callables, const Item* owner,
                 const std::vector<std::string>& provided)
        : outline_(outline), aliases_(outline.aliases) {
        family_.file = outline.program.files.front().name;
        family_.node = node_form_of(outline);
        if (owner != nullptr) {
            family_.class_name = owner->name;
            family_.is_iterator = std::ranges::count(owner->bases, "Iterator") > 0;
        }
        for (const std::string& name : provided) aliases_[name] = {.is_provided = true};
        for (const Callable& callable : callables) {
            const Declaration& function = *callable.declaration;
            const bool is_constructor = function.name == family_.class_name;
            // One header may declare the methods of many problems, each defined in a file of its own.
            if (callable.definition == nullptr || is_self_test(function)) continue;
            note_calls(*callable.definition, is_constructor);
            if (function.is_public)
                (is_constructor ? family_.constructors : family_.methods).push_back(member_of(function));
        }
        std::vector<Token> comments;
        tokenize(outline.program.files.front().text, &comments);
        for (const Token& comment : comments) add_shown_methods(comment.text, "obj->", family_.shown);
    }

    const Family& family() const { return family_; }

private:
    void note_calls(const Declaration& function, bool is_constructor) {
        const Tokens body = function.body;
        for (std::size_t at = 0; at < body.size(); ++at) {
            const std::string_view before = text_at(body, at - 1);
            const bool of_another = before == "." || (before == "->" && text_at(body, at - 2) != "this");
            const bool is_call = text_at(body, at + 1) == "(";
            const bool is_passed = is_one_of(text_at(body, at + 1), ") ,") && is_one_of(before, ", & ::");
            if (!body[at].is_word() || of_another || !(is_call || is_passed)) continue;
            if (body[at].text == function.name) {
                if (is_call) family_.recursive.insert(function.name);
            } else {
                (is_call ? family_.called : family_.passed).insert(body[at].text);
                if (is_call && is_constructor) family_.called_by_constructor.insert(body[at].text);
            }
        }
    }

    // A `Node` that is none of LeetCode's is the solution's own business.
    bool is_own_node(const Type& type) const { return family_.node.empty() && type.holds(Kind::Node); }

    bool handles_own_nodes(const Declaration& function) const {
        const auto is_own = [&](Tokens type) {
            const std::optional<DeclaredType> declared = read_type(type, aliases_, TypeMatch::Exact);
            return declared && is_own_node(declared->type);
        };
        return is_own(function.type) || std::ranges::any_of(function.parameters, is_own, &Parameter::type);
    }

    bool is_supported(const Declaration& function) const {
        const auto reads = [&](Tokens type) {
            const std::optional<DeclaredType> declared = read_type(type, aliases_, TypeMatch::Exact);
            return declared && !is_own_node(declared->type);
        };
        return reads(function.type) && std::ranges::all_of(function.parameters, reads, &Parameter::type);
    }

    Family::Member member_of(const Declaration& function) const {
        const std::vector<Parameter>& parameters = function.parameters;
        const auto is_state = [&](const Parameter& parameter) {
            const std::optional<DeclaredType> declared =
                read_type(parameter.type, aliases_, TypeMatch::Exact);
            return declared && (declared->mutable_reference || declared->type.is_linked());
        };
        return {.name = function.name,
                .parameters = parameters.size(),
                .needs_arguments = !parameters.empty() && !parameters.front().has_default,
                .is_static = function.is_static,
                .is_supported = is_supported(function),
                .takes_state = std::ranges::any_of(parameters, is_state),
                .handles_own_nodes = handles_own_nodes(function),
                .copies = parameters.size() == 1 &&
                          std::ranges::count(parameters[0].type, function.name, &Token::text) > 0,
                .signature = [this, &function] { return signature_of(function); }};
    }

    Signature signature_of(const Declaration& function) const {
        const bool is_constructor = function.name == family_.class_name;
        std::vector<Parameter> parameters = function.parameters;
        while (parameters.size() > 1 && parameters.back().has_default) parameters.pop_back();
        try {
            Signature signature = read_signature(function.name, is_constructor ? Tokens() : function.type,
                                                 parameters, aliases_);
            if (family_.node.empty() && has_node(signature)) throw SyntaxError(0, unknown_node_message());
            return signature;
        } catch (const SyntaxError& error) {
            const Piece& piece = outline_.program.piece_of(function.begin);
            throw Error("{}:{}: in `{}`, {}", outline_.program.files[piece.file].name, piece.line,
                        function.name, error.what());
        }
    }

    const Outline& outline_;
    Aliases aliases_;
    Family family_;
};

// The class that the file is about, if it has one.
const Item* principal_class(const Outline& outline, const NameSet& preferred) {
    std::vector<Candidate> classes;
    for (std::size_t number = 0; number < outline.items.size(); ++number) {
        const Item& item = outline.items[number];
        if (!is_outer_class(item) || is_one_of(item.name, "ListNode TreeNode Node")) continue;
        const auto is_method = [&](const Declaration& member) {
            return member.form == Form::Function && member.is_public && member.name != item.name &&
                   !is_self_test(member);
        };
        if (is_named_as_solution(item) || std::ranges::any_of(item.members, is_method)) {
            classes.push_back({number, Fit::NameAndTypes});
        }
    }
    const Item* best = nullptr;
    int best_score = -1;
    for (const Candidate& candidate : without_helpers(outline, classes, "Solution")) {
        const Item& item = outline.items[candidate.item];
        const bool is_preferred = std::ranges::any_of(
            item.members, [&](const Declaration& member) { return preferred.contains(member.name); });
        const int score = 4 * is_named_as_solution(item) + 2 * is_preferred + (item.name == "Solution");
        if (score > best_score) best = &item;
        best_score = std::max(best_score, score);
    }
    return best;
}

}  // namespace

Harness infer_from(const Outline& outline, const std::vector<std::string>& preferred,
                   const std::vector<std::string>& provided) {
    const NameSet wanted(preferred.begin(), preferred.end());
    const Item* principal = principal_class(outline, wanted);
    const bool named = principal != nullptr && is_named_as_solution(*principal);

    // A class that a free function uses, in a file that LeetCode's template did not start, is that one's
    // helper.
    std::vector<Callable> functions;
    bool serves_function = false;
    const bool has_main = std::ranges::any_of(outline.items, &Item::is_main);
    for (const Item& item : outline.items) {
        if (!is_free_function(item) || item.file != 0 || is_self_test(item)) continue;
        functions.push_back({&item, &item});
        serves_function = serves_function || (principal != nullptr && !named && !item.parameters.empty() &&
                                              item.region == principal->region &&
                                              (!has_main || text_at(item.type, 0) != "void") &&
                                              std::ranges::count(item.mentions, principal->name) > 0);
    }
    const bool in_class = principal != nullptr && !serves_function;
    const FamilyReader reader(outline, in_class ? methods_of(outline, *principal) : functions,
                              in_class ? principal : nullptr, provided);
    if (reader.family().methods.empty()) {
        throw Error("{}: {}", outline.program.files.front().name,
                    in_class
                        ? fmt::format("class {} has no public method; is `public:` missing?", principal->name)
                        : "found no class with a public method, and no function, to judge");
    }
    return harness_of(reader.family(), wanted);
}

std::vector<std::string> public_function_names(const Outline& outline) {
    std::vector<std::string> names;
    NameSet seen;
    const auto add = [&](std::string_view name) {
        if (seen.insert(name).second) names.emplace_back(name);
    };
    for (const Item& item : outline.items) {
        for (const Declaration& member : item.members) {
            if (member.form == Form::Function && member.is_public && member.name != item.name)
                add(member.name);
        }
    }
    for (const Item& item : outline.items) {
        if (is_free_function(item)) add(item.name);
    }
    return names;
}

}  // namespace gridjudge::scanner
