#include <algorithm>

#include "base/text.h"
#include "importer/phrasing.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// One parameter, and the phrase that introduces it.
struct Described {
    const Type& type;
    const std::string& phrase;
    const Setting& setting;

    bool has_rows() const { return type.element().is_sequence(); }
    bool has_tuples() const { return setting.vocabulary.has_tuple_rows(type.name); }
    bool says(const char* words) const { return Pattern(words).found_in(phrase); }

    bool is_ruled(std::initializer_list<const char*> preconditions) const {
        return std::ranges::any_of(preconditions, [&](const char* precondition) {
            return rules_mention(setting.draft, fmt::format("{}({}", precondition, type.name));
        });
    }

    // Adds the first of these rules that the examples obey. `$` is the parameter.
    bool add(std::initializer_list<std::string> rivals) const {
        Readings readings;
        for (const std::string& rule : rivals) readings.push_back({{replace_all(rule, "$", type.name)}});
        return add_first(readings, setting.draft);
    }

    bool claim(const std::string& predicate) const {
        return enforce_claim(fmt::format("`{}` {}", type.name, predicate), setting);
    }
};

bool says_descending(const Described& it) {
    return it.says("descending|non-?increasing|[^-n]decreasing|降序|非递增|[^非]递减");
}

bool has_lines_in_order(const Described& it) {
    const bool falls = says_descending(it);
    // It may be the rows that go one way and the columns the other.
    if (falls && it.says("ascending|non-?decreasing|[^-n]increasing")) return false;
    const bool strict = it.says("strictly|严格递");
    const std::string sign = std::string(falls ? ">" : "<") + (strict ? "" : "=");
    const std::string rows = falls    ? "$[i][j] " + sign + " $[i][j + 1]"
                             : strict ? "increasing($[*])"
                                      : "sorted($[*])";
    return (!it.says(R"(\brow|行)") || it.add({rows})) &&
           (!it.says("column|[每按和]一?列|行列") || it.add({"$[i][j] " + sign + " $[i + 1][j]"}));
}

bool is_in_order(const Described& it) {
    const std::string& name = it.type.name;
    if (it.type.is_grid() && !it.has_tuples() &&
        it.says(
            R"((row|column)-?wise|(each|every|its|both|all)( of)?( the)? (row|column)|(rows|columns) (are|sorted)|每一?[行列]|按[行列])"))
        return has_lines_in_order(it);
    if (it.is_ruled({"sorted", "increasing", "rotated"}) || rules_mention(it.setting.draft, name + "[j] >"))
        return true;
    if (it.type.kind == Kind::Tree) return false;
    if (it.says("rotated|旋转")) return it.add({"rotated($)"});
    const bool strict = it.says("strictly|严格递");
    if (says_descending(it))
        return !it.has_rows() && it.add({strict ? "$[j] > $[j + 1]" : "$[j] >= $[j + 1]"});
    const std::string order = strict ? "increasing" : "sorted";
    if (it.has_tuples()) return it.add({order + "($[*][0])"});
    if (it.has_rows() && it.type.element().kind != Kind::String)
        return it.says("each|every|每") && !it.says("column") && it.add({order + "($[*])"});
    return it.add({order + "($)"});
}

bool is_distinct(const Described& it) {
    const bool matrix = it.type.is_grid() && it.type.element().kind == Kind::Vector && !it.has_tuples();
    return it.is_ruled({"unique", "increasing", "permutation", "bst", "tree"}) ||
           it.add({matrix ? "unique($[*][*])" : "unique($)"});
}

bool is_permutation(const Described& it) {
    static const Pattern rest(R"(permutation (of .*))");
    std::string of;
    return it.is_ruled({"permutation"}) ||
           (rest.found_in(it.phrase, &of) && it.claim("is a permutation " + of)) ||
           it.add({"permutation($, 1..$.length)", "permutation($, 0..$.length - 1)"});
}

bool is_equally_long(const Described& it) {
    const Draft& draft = it.setting.draft;
    const std::vector<Subject> named = read_clause(it.phrase, it.setting.vocabulary).subjects;
    const auto other = std::ranges::find_if(named, [&](const Subject& subject) {
        return subject.type.is_sequence() && root_of(subject.place) != it.type.name;
    });
    if (other == named.end() && it.has_rows())
        return has_exact_length(draft, it.type.name + "[*]") || it.add({"$[0].length == $[*].length"});
    return has_exact_length(draft, it.type.name) ||
           (other != named.end() && it.add({"$.length == " + other->place + ".length"}));
}

bool has_parity(const Described& it) {
    return rules_mention(it.setting.draft, "% 2 ==") ||
           it.add({it.says("even") ? "$.length % 2 == 0" : "$.length % 2 == 1"});
}

bool is_search_tree(const Described& it) {
    if (it.type.kind != Kind::Tree || it.is_ruled({"bst"})) return true;
    return it.says("duplicate|重复") ? it.add({"bst($, repeats)"}) : it.add({"bst($)", "bst($, repeats)"});
}

bool has_tree_shape(const Described& it) {
    const std::string shape = it.says("complete|完全")  ? "complete"
                              : it.says("perfect|完美") ? "perfect"
                                                        : "full";
    return it.type.kind != Kind::Tree || it.add({shape + "($)"});
}

bool is_disjoint(const Described& it) {
    // Longer rows are rectangles, or intervals with more to them.
    const Pattern pairs(it.type.name + R"(\[.\]\.length == 2\b)");
    return it.is_ruled({"disjoint"}) ||
           (any_rule(it.setting.draft, pairs) && it.add({"disjoint($)", "disjoint($, touching)"}));
}

bool is_subset(const Described& it) {
    static const Pattern whole(R"(subset of (.*?)( values)?$)");
    std::string other;
    return it.is_ruled({"occurs"}) ||
           (whole.found_in(it.phrase, &other) && it.claim("is a subset of " + other));
}

bool lacks_leading_zeros(const Described& it) {
    return it.is_ruled({"matches"}) || it.claim("does not contain leading zeros");
}

bool has_notation(const Described& it) {
    static const Pattern notation(
        R"re((?:format|form(?: of)?) +`? *("?[a-z]+[:-][a-z:-]+"?)|([a-z]+[:-][a-z:-]+)"?`? format)re");
    std::string before, after;
    // A pattern with `.` or `[^` is about some of the characters, and is no whole notation unless it is a
    // path's.
    const Pattern whole("^matches\\(" + it.type.name + R"re((\[\*\])?, "(/\.\*|(\[\.\]|[^.^])*)"\))re");
    if (it.type.leaf().kind != Kind::Char || any_rule(it.setting.draft, whole)) return true;
    // A list of all that is valid defines the word.
    if (it.says(R"(\ball (of )?(the )?valid\b)") && !it.says("format|form of")) return true;
    if (notation.found_in(it.phrase, &before, &after)) return it.claim("is in the format " + before + after);
    if (it.says("(12|24)-hour")) return it.claim("is a valid time");
    if (it.says("(valid|balanced) parenthes")) return it.add({"balanced($)"});
    if (it.says("encoded") && !it.says("valid|well-formed") && it.is_ruled({"matches"})) return true;
    // The promise that the encoding is valid is listed already.
    const auto promises = [](const std::string& rule) { return contains(rule, " valid"); };
    if (it.says("encoded") && std::ranges::any_of(it.setting.draft.problem.unchecked, promises)) return true;
    return it.says("valid|represents an") && it.says("expression") && it.claim("is a valid expression");
}

bool has_counts(const Described& it) {
    static const Pattern part(
        R"((?:contains?|containing|has|having|with) ((?:at least|at most|exactly) .*))");
    std::string counts;
    return it.is_ruled({"count", "matches"}) ||
           (part.found_in(it.phrase, &counts) && it.claim("contains " + counts));
}

bool is_prime(const Described& it) {
    return enforce_claim(fmt::format("`{}[i]` is prime", it.type.name), it.setting);
}

bool has_powers_of_two(const Described& it) {
    return rules_mention(it.setting.draft, powers_of_two()) || it.add({"$[*] in {" + powers_of_two() + "}"});
}

bool has_frequencies(const Described& it) {
    static const Pattern part(R"(\b((?:each|every|all) .*))");
    std::string counts;
    return (part.found_in(it.phrase, &counts) && enforce_claim(counts, it.setting)) ||
           it.is_ruled({"frequencies"});
}

bool is_subsequence(const Described& it) {
    static const Pattern whole(R"(subsequence of (.*))");
    std::string other;
    return whole.found_in(it.phrase, &other) && it.claim("is a subsequence of " + other);
}

bool has_equal_shares(const Described& it) {
    static const Pattern shares(R"(equal number of .*)");
    const std::vector<Pattern::Groups> found = shares.find_all(it.phrase);
    return it.claim("has an " + found[0][0]);
}

bool is_palindrome(const Described& it) {
    return it.says(R"(^\W*(an? |the )?palindrom(e|ic) (string|array|`))") && it.claim("is a palindrome");
}

bool is_anagram(const Described& it) {
    if (any_rule(it.setting.draft, Pattern(R"(^permutation\(.*\b)" + it.type.name + "\\b"))) return true;
    if (it.has_rows())
        return it.says("each other|every other|one another") && it.add({"permutation($[*], $[0])"});
    std::vector<std::string> strings;
    for (const Type& parameter : it.setting.vocabulary.parameters()) {
        if (parameter.kind == Kind::String && contains(it.phrase, "`" + parameter.name + "`"))
            strings.push_back(parameter.name);
    }
    return strings.size() == 2 && it.says(R"(two anagrams|are anagrams|is an anagram of)") &&
           it.add({fmt::format("permutation({}, {})", strings[1], strings[0])});
}

bool has_only_bits(const Described& it) {
    const Pattern bounds(it.type.name + R"((\[.\])* (in|<=?) )");
    return it.type.leaf().kind != Kind::Int || any_rule(it.setting.draft, bounds) || it.add({"$ in {0, 1}"});
}

bool is_beyond_rules(const Described&) {
    return false;
}

struct Adjective {
    Pattern words;
    bool (*enforce)(const Described&);
};

// The parameters that a phrase introduces: the first that it names with those listed beside it, or else what
// its noun can only mean.
std::vector<Type> introduced_by(const std::string& phrase, const Vocabulary& vocabulary) {
    static const Pattern word(R"((`?)(\w+)(\[?))");
    static const Pattern compared(R"(\b(as|subset of|subsequence of|permutation of|than) .*)");
    static const Pattern noun(R"(\b(arrays?|strings?|lists?|trees?|matrix|grid|BST)\b|数组|链表|树)");
    static const Pattern other_name(R"((array|string|list|matrix|grid) `\w+`)");
    static const Pattern given_as(R"(\bas (an?|two) )");
    std::vector<Type> named;
    const bool marks = contains(phrase, "`");
    for (const Pattern::Groups& found :
         word.find_all(compared.replace(given_as.replace(phrase, R"(in \1 )"), ""))) {
        const std::string name = vocabulary.knows(found[2]) ? vocabulary.resolve(found[2])[0] : "";
        const Type type = root_of(name) == name ? vocabulary.type_of(name) : Type{};
        const bool article = found[2] == "a" && !marks;
        if (type.is_sequence() && (!marks || !found[1].empty()) && !article && found[3].empty())
            named.push_back(type);
    }
    std::string kind;
    if (!named.empty() || !noun.found_in(phrase, &kind) || other_name.found_in(phrase)) return named;
    for (const Subject& subject : things_named("the " + (kind == "BST" ? "tree" : kind), vocabulary))
        named.push_back(subject.type);
    return named;
}

}  // namespace

bool enforce_description(const std::string& phrase, const Setting& setting) {
    static const Adjective adjectives[] = {
        {Pattern(R"(search trees?|\bBST\b|搜索树)"), is_search_tree},
        {Pattern("(complete|perfect|full) binary|完全二叉|完美二叉"), has_tree_shape},
        {Pattern(R"(permutation|的排列)"), is_permutation},
        {Pattern(
             R"(\bsorted|(in|de)creasing (order|(integer )?(array|list|sequence))|(as|de)cending|descending|)"
             R"(升序|有序|正序|降序|非递[减增]|递增)"),
         is_in_order},
        {Pattern(
             R"(\b(distinct|unique|uniquely)\b|(no|without) (duplicate|repeat)|互不相同|不同的?(整数|元素)|无重复|不含重复|)"
             R"(没有重复)"),
         is_distinct},
        {Pattern("(same|equal) (length|size)|长度相[同等]"), is_equally_long},
        {Pattern("(even|odd) (length|size)"), has_parity},
        {Pattern("non-?overlapping|disjoint|不重叠|无重叠"), is_disjoint},
        {Pattern(R"(\bprime (number|integer))"), is_prime},
        {Pattern(R"(powers of `?(2|two)\b)"), has_powers_of_two},
        {Pattern(R"(\bof `?0`?'?s`? and `?1`?'?s\b)"), has_only_bits},
        {Pattern(R"(\bVPS\b)"), [](const Described& it) { return it.add({"balanced($)"}); }},
        {Pattern("subset of"), is_subset},
        {Pattern("(no|without) leading zero"), lacks_leading_zeros},
        {Pattern(R"(\b(valid|balanced|well-formed|format(ted)?|(of|in) the form|an (arithmetic )?expression|)"
                 R"(encoded)\b)"),
         has_notation},
        {Pattern(R"(\b(at least|at most|exactly) (one|two|\d) [`'"])"), has_counts},
        {Pattern("(appears?|occurs?) (exactly|twice|three|once|only once|at most)"), has_frequencies},
        {Pattern("subsequence of"), is_subsequence},
        {Pattern("equal number of "), has_equal_shares},
        {Pattern("palindrom"), is_palindrome},
        {Pattern("mountain array"), [](const Described& it) { return it.add({"mountain($)"}); }},
        {Pattern("anagram"), is_anagram},
        {Pattern(
             R"(swapped|exchanged|bitonic|co-?prime|arithmetic progression|of consecutive (integers|numbers)|\b(shuffled|scrambled|jumbled|compressed|serialized|corrupted) (sentence|string|text|message))"),
         is_beyond_rules},
    };
    static const Pattern allowance(
        R"(\(?\b(not necessarily|may|might|possibl[ey])\b[^,)]*|\bun(sorted|ordered))");
    static const Pattern repeats(R"((may|might) (contain|have) duplicates|possible duplicates)");
    const std::string said = allowance.replace(repeats.replace(phrase, "duplicates"), "");
    static const Pattern grammar(
        R"(\b(valid|well-formed) (\w+ ){0,2}(expression|formula|equation|encoding)s?\b)");
    std::vector<Type> parameters = introduced_by(said, setting.vocabulary);
    if (parameters.empty() && grammar.found_in(said))
        parameters = introduced_by("the string", setting.vocabulary);
    bool complete = true;
    for (const auto& [words, enforce] : adjectives) {
        if (!words.found_in(said)) continue;
        for (const Type& parameter : parameters) {
            // Only an example can show that the words are about this parameter.
            complete = !setting.draft.examples.empty() && enforce({parameter, said, setting}) && complete;
        }
    }
    return complete;
}

void add_trees(const Setting& setting) {
    static const Pattern tree(R"(\btrees?\b|树)");
    const auto says_tree = [](const std::string& sentence) { return tree.found_in(sentence); };
    if (setting.draft.examples.empty() || std::ranges::none_of(setting.statement.prose, says_tree)) return;
    for (const GraphParameter& graph : setting.graphs) add_rule(setting.draft, graph.rule("tree"));
}

}  // namespace gridjudge::importing
