#include "importer/wiring_apis.h"

#include <algorithm>

#include "base/text.h"
#include "importer/formula.h"
#include "importer/known_apis.h"
#include "importer/pattern.h"
#include "signature/signature.h"

namespace gridjudge::importing {
namespace {

// The code declares the function, if only in a comment, or calls it and does not define it.
bool relies_on(const std::string& name, std::string_view code) {
    const Pattern declared(R"((?-i)\b(int|bool) +)" + name + R"( *\([^()]*\) *;)");
    const Pattern called(R"((?-i)(^|[^\w.>:]))" + name + R"( *\()");
    const Pattern defined(R"((?-i)\b)" + name + R"( *(\([^()]*\)[\w\s]*\{|=[^=]))");
    return declared.found_in(code) || (called.found_in(code) && !defined.found_in(code));
}

bool is_used(const KnownApi& api, const Signature& method, const Evidence& evidence) {
    const std::string name = api.name();
    if (!api.functions[0].class_name.empty()) {
        return std::ranges::any_of(method.parameters.parts, [&](const Type& parameter) {
            return parameter.kind == Kind::Object && parameter.words[0] == name;
        });
    }
    // Then a function of this name is the object's.
    if (method.parameters.holds(Kind::Object)) return false;
    const Pattern introduced(R"(\bAPI\b.*\b)" + name + R"(\()");
    return relies_on(name, evidence.code) ||
           std::ranges::any_of(evidence.statement.prose,
                               [&](const std::string& sentence) { return introduced.found_in(sentence); });
}

// The case's names for the API's values: a spare value where there is one, or else a parameter.
std::optional<std::vector<std::string>> bind_values(const KnownApi& api, const Signature& method,
                                                    bool is_listed, CaseLayout& layout) {
    std::vector<std::string> names;
    const Signature wanted = parse_signature("void f(" + api.values + ")");
    for (const Type& value : wanted.parameters.parts) {
        const std::vector<std::string> spare = layout.spare(listed_form(value));
        const auto given = std::ranges::find(method.parameters.parts, value);
        if (!spare.empty()) {
            layout.claim(names.emplace_back(spare[0]), value);
        } else if (value.kind == Kind::Vector && given != method.parameters.parts.end()) {
            names.push_back(layout.value_of(given->name));
        } else if (!is_listed && layout.value_of(value.name).empty()) {
            layout.append(value);
            names.push_back(value.name);
        } else {
            return std::nullopt;
        }
    }
    return names;
}

// A number, or the name of a listed value; empty if the statement sets no limit.
std::string call_limit(const std::string& function, const Statement& statement) {
    const std::string callee = R"((?:the )?(?:API |function |method )?(?:\w+\.)?)" + function + R"(\b)";
    const std::string bound = R"((?:more than|at most|up to) (\w+(?:\^\d+)?))";
    const Pattern limits[] = {
        Pattern(bound + " (?:total )?calls (?:to|of) " + callee),
        Pattern(R"(\bcall(?:s|ed)? )" + callee + R"((?:\([^()]*\))? )" + bound + " times"),
        Pattern(callee + R"((?:\([^()]*\))? (?:can|may) be called )" + bound + " times"),
        Pattern(R"((\w+) is the maximum number of (?:times|calls)[a-z ]* )" + callee),
    };
    std::vector<std::string> sentences = statement.prose;
    for (const Bullet& bullet : statement.bullets) sentences.push_back(bullet.text);
    for (const std::string& sentence : sentences) {
        for (const Pattern& pattern : limits) {
            if (std::string limit;
                pattern.found_in(replace_all(normalise_notation(sentence), "`", ""), &limit))
                return limit;
        }
    }
    return "";
}

// As a formula, which has no powers. A name must be a spare integer or an argument.
std::string limit_formula(const std::string& limit, CaseLayout& layout) {
    static const Pattern power(R"(10\^(\d))");
    if (int zeros = 0; power.match(limit, &zeros)) return "1" + std::string(zeros, '0');
    if (is_integer_text(limit)) return limit;
    if (std::ranges::count(layout.spare(ListedValue::Form::Integer), limit) == 0)
        return layout.value_of(limit);
    layout.claim(limit, Type::of(Kind::Int));
    return limit;
}

}  // namespace

void provide_apis(const Signature& method, const Evidence& evidence, bool is_listed, CaseLayout& layout,
                  WiringKeys& keys, ChosenWiring& chosen) {
    for (const KnownApi& api : known_apis()) {
        if (!is_used(api, method, evidence)) continue;
        const std::optional<std::vector<std::string>> names = bind_values(api, method, is_listed, layout);
        if (!names) continue;
        const auto filled = [&](std::string text) {
            for (std::size_t i = 0; i < names->size(); ++i)
                text = replace_all(text, fmt::format("${}", i + 1), (*names)[i]);
            return text;
        };
        for (WiringKeys::Provided function : api.functions) {
            const std::string name = parse_signature(function.signature).name;
            const std::string limit = call_limit(name, evidence.statement);
            if (!limit.empty()) function.most_calls = limit_formula(limit, layout);
            function.returns = filled(function.returns);
            function.goal = filled(function.goal);
            if (!api.calls_that_suffice.empty() && !function.most_calls.empty()) {
                chosen.rules.push_back(filled(api.calls_that_suffice) + " <= " + function.most_calls);
                chosen.unchecked.push_back(fmt::format(
                    "The limit on calls to `{}` also holds beyond `{}`, where only some inputs allow a right "
                    "strategy to keep it",
                    name, chosen.rules.back()));
            }
            keys.provided.push_back(std::move(function));
        }
        std::ranges::transform(api.rules, std::back_inserter(chosen.rules), filled);
        if (!api.note.empty()) chosen.notes.push_back(api.note);
    }
}

}  // namespace gridjudge::importing
