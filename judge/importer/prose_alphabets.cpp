#include <algorithm>

#include "base/text.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

bool has_alphabet(const Scope& scope, std::size_t slot) {
    return std::ranges::any_of(scope.rules, [&](const Rule& rule) {
        const Expression* place = &rule.left;
        bool every = true;
        for (; place->op == Expression::Op::Index; place = place->operands.data()) {
            every = every && (place->operands[1].op == Expression::Op::Every || place->type.is_sequence());
        }
        const bool bounds = rule.test == Rule::Test::LessEqual && rule.left.type.kind == Kind::Char;
        return every && place->op == Expression::Op::Parameter && place->slot == slot &&
               (rule.test == Rule::Test::In || rule.test == Rule::Test::InWords || bounds);
    });
}

void gather_characters(const Type& type, const Value& value, std::set<unsigned char>& seen) {
    if (type.is_scalar()) seen.insert(static_cast<unsigned char>(value.scalar));
    for (const Cell cell : value.cells) seen.insert(static_cast<unsigned char>(cell));
    for (const Value& item : value.items) gather_characters(type.element(), item, seen);
}

std::set<unsigned char> characters_in_examples(const Draft& draft, const std::string& name) {
    std::set<unsigned char> seen;
    const auto gather = [&](const Type& parameters, const Value& arguments) {
        for (std::size_t i = 0; i < parameters.parts.size(); ++i) {
            const Type& type = parameters.parts[i];
            if (type.name == name && type.leaf().kind == Kind::Char)
                gather_characters(type, arguments.items[i], seen);
        }
    };
    const Type& input = draft.problem.input;
    for (const WrittenCase& example : draft.examples) {
        if (input.kind == Kind::Tuple) gather(input, example.input);
        for (const Value& call : input.kind == Kind::Calls ? example.input.items : std::vector<Value>{}) {
            gather(input.parts[static_cast<std::size_t>(call.scalar)], call);
        }
    }
    return seen;
}

using CharacterRange = std::pair<char, char>;

// "The digits 1, 2, ..., 6", "a letter from 'a' to 'f'".
std::vector<CharacterRange> ranges_in_prose(const Statement& statement) {
    static const Pattern of_characters(R"(\b(character|digit|letter)s?\b|字符|数字|字母)");
    static const Pattern range(
        R"((?:^|[ (\[])['"]?(\w)['"]?(?:(?:, ?['"]?\w['"]?)*,? ?(?:\.\.\.?|…),? ?| to | through | ?[-~到] ?))"
        R"(['"]?(\w)['"]?(?:$|[,.;)\]]| [^-+*/]))");
    // In "from i to j" the letters are names.
    static const Pattern spelt(R"(['"]|\d|\ba\b)");
    std::vector<CharacterRange> ranges;
    for (const std::string& sentence : statement.prose) {
        if (!of_characters.found_in(sentence)) continue;
        for (const Pattern::Groups& found : range.find_all(replace_all(sentence, "`", ""))) {
            if (spelt.found_in(found[0])) ranges.emplace_back(found[1][0], found[2][0]);
        }
    }
    return ranges;
}

// A range in the prose stands if it holds all that is seen of its class. Otherwise a few letters are a code,
// such as "LR", and more are a sample of their whole class.
void widen_alphabet(std::set<unsigned char>& seen, const std::vector<CharacterRange>& stated) {
    const auto seen_in = [&](const CharacterRange& range) {
        return std::distance(seen.lower_bound(range.first), seen.upper_bound(range.second));
    };
    for (const CharacterRange& whole : {CharacterRange{'a', 'z'}, {'A', 'Z'}, {'0', '9'}}) {
        const auto fitting = std::ranges::find_if(stated, [&](const CharacterRange& range) {
            return whole.first <= range.first && range.first < range.second && range.second <= whole.second &&
                   seen_in(range) == seen_in(whole);
        });
        if (seen_in(whole) <= (fitting == stated.end() ? 5 : 0)) continue;
        const auto [first, last] = fitting == stated.end() ? whole : *fitting;
        for (char member = first; member <= last; ++member) seen.insert(member);
    }
}

}  // namespace

void add_missing_alphabets(const Statement& statement, Draft& draft) {
    const std::vector<CharacterRange> stated = ranges_in_prose(statement);
    for (std::size_t method = 0; method < draft.rules.size(); ++method) {
        const Scope scope = draft.problem.constraints.scopes()[method];
        for (std::size_t slot = scope.inherited; slot < scope.parameters.size(); ++slot) {
            const std::string& name = scope.parameters[slot].name;
            std::set<unsigned char> seen = characters_in_examples(draft, name);
            // A pattern with neither `.` nor `[^` lists its characters.
            const Pattern spelt("^matches\\(" + name + R"re((\[\*\])?, "(\[\.\]|[^.^])*"\))re");
            const bool has_grammar =
                any_rule(draft, spelt) || rules_mention(draft, "nested_list(" + name + ",");
            if (seen.empty() || has_alphabet(scope, slot) || has_grammar) continue;
            widen_alphabet(seen, stated);
            const std::string rule = fmt::format("{} in {}", name, character_set(seen));
            if (add_rule(draft, rule) == Admission::Added) {
                draft.note(fmt::format("no alphabet for `{}` was understood; took `{}` from the examples",
                                       name, rule));
            }
        }
    }
}

}  // namespace gridjudge::importing
