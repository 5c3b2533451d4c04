#include "language/cpp/reader/inference.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/error.h"
#include "language/cpp/reader/candidates.h"
#include "language/cpp/reader/node_form.h"
#include "problem/wiring/wire_harness.h"

namespace gridjudge::scanner {
namespace {

using Names = std::set<std::string_view>;

bool is_free_function(const Item& item) {
    return item.form == Form::Function && item.defines && item.owner == no_item && !item.is_main();
}

bool has_node(const Signature& method) {
    return method.parameters.holds(Kind::Node) || method.result.holds(Kind::Node);
}

// As `decode` does `encode`, and `unpack` does `pack`.
bool undoes(std::string_view second, std::string_view first) {
    if (!second.starts_with("de") && !second.starts_with("un")) return false;
    return second.substr(2) == first || (first.starts_with("en") && second.substr(2) == first.substr(2));
}

// The functions of one class, or the free ones, and how they use each other.
class Family {
public:
    Family(const Outline& outline, const std::vector<Callable>& callables, std::string_view class_name,
           const std::vector<std::string>& provided)
        : outline_(outline),
          class_name_(class_name),
          aliases_(outline.aliases),
          node_(node_form_of(outline)) {
        for (const std::string& name : provided) aliases_[name] = {.is_provided = true};
        for (const Callable& callable : callables) {
            const Declaration& function = *callable.declaration;
            const bool is_constructor = function.name == class_name;
            // One header may declare the methods of many problems, each defined in a file of its own.
            if (callable.definition == nullptr || is_self_test(function)) continue;
            note_calls(*callable.definition, is_constructor);
            if (function.is_public) (is_constructor ? constructors_ : methods_).push_back(&function);
        }
    }

    bool empty() const { return methods_.empty(); }

    bool has_any(const Names& names) const {
        return std::ranges::any_of(methods_,
                                   [&](const auto* method) { return names.contains(method->name); });
    }

    bool is_design(bool named_as_solution) const {
        if (needs_arguments()) return true;
        return !named_as_solution && (!constructors_.empty() || entry_points({}).size() > 1);
    }

    Harness as_method(const Names& preferred) const {
        const std::vector<const Declaration*> entries = entry_points(preferred);
        if (entries.size() == 1) {
            const Harness plain = Harness::inferred(signature_of(*entries.front()));
            if (const auto keys = keys_for_named_nodes(plain.first())) return wired(plain.methods(), *keys);
            return has_node(plain.first()) ? wired(plain.methods(), plain.wiring().keys) : plain;
        }
        std::vector<std::string_view> names;
        for (std::size_t i = 0; i < std::min<std::size_t>(entries.size(), 8); ++i)
            names.push_back(entries[i]->name);
        throw Error("{}: cannot tell which of `{}` is the solution; make the others private or remove them",
                    outline_.program.files.front().name, fmt::join(names, "`, `"));
    }

    // A class that has just two things to do, of which one undoes the other.
    std::optional<Harness> as_round_trip() const {
        std::vector<const Declaration*> halves = methods_;
        std::erase_if(halves, [&](const Declaration* method) {
            return called_.contains(method->name) || passed_.contains(method->name) ||
                   method->parameters.size() != 1 || !is_supported(*method);
        });
        const auto is_entry = [&](const Declaration* method) {
            return !called_.contains(method->name) && !passed_.contains(method->name) &&
                   std::ranges::count(halves, method->name, &Declaration::name) == 0;
        };
        if (class_name_.empty() || halves.size() != 2 || needs_arguments() ||
            std::ranges::any_of(methods_, is_entry))
            return std::nullopt;
        if (undoes(halves[0]->name, halves[1]->name)) std::swap(halves[0], halves[1]);
        std::vector<Signature> methods{{.name = std::string(class_name_), .constructor = true},
                                       signature_of(*halves[0]),
                                       signature_of(*halves[1])};
        const std::string driver = round_trip_driver(methods[1], methods[2]);
        if (driver.empty() || !undoes(halves[1]->name, halves[0]->name)) return std::nullopt;
        return wired(std::move(methods), {.driver = driver});
    }

    Harness as_design(const Names& preferred, const Item& item) const {
        std::vector<Signature> methods{{std::string(class_name_)}};
        if (!constructors_.empty()) {
            const auto count = [](const Declaration* constructor) {
                const bool copies =
                    constructor->parameters.size() == 1 &&
                    std::ranges::count(constructor->parameters[0].type, constructor->name, &Token::text) > 0;
                return copies ? -1 : std::ssize(constructor->parameters);
            };
            methods.front() = signature_of(*std::ranges::max(constructors_, {}, count));
        }
        const Names shown = shown_in_usage_comment();
        const bool any_shown = has_any(shown);
        const bool any_preferred = has_any(preferred);
        Names taken;
        for (const Declaration* method : methods_) {
            const bool is_wanted =
                any_shown ? shown.contains(method->name)
                          : (!any_preferred || preferred.contains(method->name)) && !is_inner_helper(*method);
            if (is_wanted && taken.insert(method->name).second) methods.push_back(signature_of(*method));
        }
        if (taken.empty()) methods.push_back(signature_of(*methods_.front()));
        WiringKeys keys;
        const std::vector<Type>& given = methods.front().parameters.parts;
        if (std::ranges::count(item.bases, "Iterator") > 0 &&
            given == std::vector{Type::vector_of(Type::of(Kind::Int))})
            keys.arguments[given[0].name] = fmt::format("iterator({})", given[0].name);
        methods.front().constructor = true;
        return wired(std::move(methods), std::move(keys));
    }

private:
    Harness wired(std::vector<Signature> methods, WiringKeys keys) const {
        if (std::ranges::any_of(methods, has_node)) keys.node = node_;
        try {
            return wire_harness(std::move(methods), keys);
        } catch (const WiringError& error) {
            throw Error("{}: {}", outline_.program.files.front().name, error.what());
        }
    }

    bool needs_arguments() const {
        const auto takes_arguments = [](const Declaration* constructor) {
            return !constructor->parameters.empty() && !constructor->parameters.front().has_default;
        };
        return !constructors_.empty() && std::ranges::all_of(constructors_, takes_arguments);
    }

    void note_calls(const Declaration& function, bool is_constructor) {
        const Tokens body = function.body;
        for (std::size_t at = 0; at < body.size(); ++at) {
            const std::string_view before = text_at(body, at - 1);
            const bool of_another = before == "." || (before == "->" && text_at(body, at - 2) != "this");
            const bool is_call = text_at(body, at + 1) == "(";
            const bool is_passed = is_one_of(text_at(body, at + 1), ") ,") && is_one_of(before, ", & ::");
            if (!body[at].is_word() || of_another || !(is_call || is_passed)) continue;
            if (body[at].text == function.name) {
                if (is_call) recursive_.insert(function.name);
            } else {
                (is_call ? called_ : passed_).insert(body[at].text);
                if (is_call && is_constructor) called_by_constructor_.insert(body[at].text);
            }
        }
    }

    // A `Node` that is none of LeetCode's is the solution's own business.
    bool is_own_node(const Type& type) const { return node_.empty() && type.holds(Kind::Node); }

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

    // Methods of a design class do call each other, so being called is not enough.
    bool is_inner_helper(const Declaration& method) const {
        if (!called_.contains(method.name) && !passed_.contains(method.name))
            return handles_own_nodes(method);
        const auto is_state = [&](const Parameter& parameter) {
            const DeclaredType declared = *read_type(parameter.type, aliases_, TypeMatch::Exact);
            return declared.mutable_reference || declared.type.is_linked();
        };
        return !is_supported(method) || method.is_static || recursive_.contains(method.name) ||
               (called_by_constructor_.contains(method.name) && method.parameters.empty()) ||
               std::ranges::any_of(method.parameters, is_state);
    }

    // LeetCode's template ends with a comment that calls each method: `obj->put(key,value);`.
    Names shown_in_usage_comment() const {
        constexpr std::string_view object = "obj->";
        std::vector<Token> comments;
        tokenize(outline_.program.files.front().text, &comments);
        Names names;
        for (const Token& comment : comments) {
            for (std::size_t at = 0; (at = comment.text.find(object, at)) != std::string_view::npos;) {
                at += object.size();
                const std::string_view rest = comment.text.substr(at, 100);
                names.insert(rest.substr(0, rest.find('(')));
            }
        }
        return names;
    }

    // The public methods that nothing sets apart as helpers. Of overloads, the one with the fewest
    // parameters.
    std::vector<const Declaration*> entry_points(const Names& preferred) const {
        std::map<std::string_view, const Declaration*> by_name;
        for (const Declaration* method : methods_) {
            const Declaration*& chosen = by_name[method->name];
            if (chosen == nullptr || method->parameters.size() < chosen->parameters.size()) chosen = method;
        }
        std::vector<const Declaration*> entries = methods_;
        const auto narrow = [&](auto test) {
            if (std::ranges::any_of(entries, test)) std::erase_if(entries, std::not_fn(test));
        };
        narrow([&](const Declaration* method) { return by_name[method->name] == method; });
        narrow([&](const Declaration* method) { return !called_.contains(method->name); });
        narrow([&](const Declaration* method) { return !passed_.contains(method->name); });
        narrow([&](const Declaration* method) { return preferred.contains(method->name); });
        if (class_name_.empty() || class_name_ == "Solution") {
            narrow([&](const Declaration* method) { return is_supported(*method); });
            // `f`, `f2` and `f_slow` are attempts at `f`.
            const std::string_view stem =
                std::ranges::min(entries, {}, [](auto* method) { return method->name.size(); })->name;
            if (std::ranges::all_of(entries, [&](auto* method) { return method->name.starts_with(stem); })) {
                entries = {by_name[stem]};
            }
        }
        return entries;
    }

    Signature signature_of(const Declaration& function) const {
        const bool is_constructor = function.name == class_name_;
        std::vector<Parameter> parameters = function.parameters;
        while (parameters.size() > 1 && parameters.back().has_default) parameters.pop_back();
        try {
            Signature signature = read_signature(function.name, is_constructor ? Tokens() : function.type,
                                                 parameters, aliases_);
            if (node_.empty() && has_node(signature)) throw SyntaxError(0, unknown_node_message());
            return signature;
        } catch (const SyntaxError& error) {
            const Piece& piece = outline_.program.piece_of(function.begin);
            throw Error("{}:{}: in `{}`, {}", outline_.program.files[piece.file].name, piece.line,
                        function.name, error.what());
        }
    }

    const Outline& outline_;
    std::string_view class_name_;
    Aliases aliases_;
    std::string_view node_;  // the name of its form, if any
    std::vector<const Declaration*> methods_;
    std::vector<const Declaration*> constructors_;
    Names called_;
    Names called_by_constructor_;
    Names passed_;  // as a comparator is
    Names recursive_;
};

// The class that the file is about, if it has one.
const Item* principal_class(const Outline& outline, const Names& preferred) {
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
    const Names wanted(preferred.begin(), preferred.end());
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
    const Family family = in_class
                              ? Family(outline, methods_of(outline, *principal), principal->name, provided)
                              : Family(outline, functions, {}, provided);
    if (family.empty()) {
        throw Error("{}: {}", outline.program.files.front().name,
                    in_class
                        ? fmt::format("class {} has no public method; is `public:` missing?", principal->name)
                        : "found no class with a public method, and no function, to judge");
    }
    if (std::optional<Harness> round_trip = family.as_round_trip()) return *round_trip;
    return in_class && family.is_design(named) ? family.as_design(wanted, *principal)
                                               : family.as_method(wanted);
}

std::vector<std::string> public_function_names(const Outline& outline) {
    std::vector<std::string> names;
    Names seen;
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
