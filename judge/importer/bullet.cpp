#include "importer/bullet.h"

#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"

namespace gridjudge::importing {
namespace {

void append_reading(Reading& whole, const Reading& part) {
    whole.formulas.insert(whole.formulas.end(), part.formulas.begin(), part.formulas.end());
    whole.complete = whole.complete && part.complete;
}

bool is_formula(std::string_view text) {
    static const Pattern quoted(R"('[^']+'|"[^"]*")");
    static const Pattern words(R"([\w\])] +[a-z_]|[^ -~]|[&|:;])");
    return !split_chain(text).signs.empty() && !words.found_in(quoted.replace(text, "0"));
}

// `0 <= a <= 5, 1 <= b` would read as one chain through the list "5, 1".
std::vector<std::string> separate_chains(const Chain& chain) {
    std::vector<std::string> formulas;
    Chain current;
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        const std::vector<std::string>& link = chain.links[i];
        const bool inner = i > 0 && i < chain.signs.size() && link.size() == 2;
        if (i > 0) current.signs.push_back(chain.signs[i - 1]);
        if (inner && (names_in(link[0]).empty() || names_in(link[1]).empty() ||
                      (chain.signs[i - 1] == "==" && chain.signs[i] == "=="))) {
            current.links.push_back({link[0]});
            formulas.push_back(join_chain(current));
            current = {{{link[1]}}, {}};
        } else {
            current.links.push_back(link);
        }
    }
    formulas.push_back(join_chain(current));
    return formulas;
}

// `1 <= x <= n or x == -1`.
MaybeReading read_range_or_marker(const std::string& text) {
    static const Pattern marker_first(R"((\S+ == -?\d),? (?:or|或者|或) (.*))");
    static const Pattern marker_last(R"((\d) <= (\S+) (<=? [^<=,]+?),? (?:or|或者|或) (\S+) == (-?\d))");
    const std::string ordered = marker_first.match(text) ? marker_first.replace(text, R"(\2 or \1)") : text;
    std::string name, upper, again;
    int low = 0, marker = 0;
    if (!marker_last.match(ordered, &low, &name, &upper, &again, &marker) || name != again || marker >= low)
        return std::nullopt;
    Reading reading{{fmt::format("{} <= {} {}", marker, name, upper)}};
    for (int gap = marker + 1; gap < low; ++gap)
        reading.formulas.push_back(fmt::format("{} != {}", name, gap));
    return reading;
}

MaybeReading read_formula(std::string_view marked) {
    static const Pattern opening(
        R"(^(it is guaranteed that|the input is generated such that|(题目|数据|输入)*保证|where|其中) *)");
    static const Pattern tuple(R"((\w+(?:\[\w\])*) == [\[(](\w+(?:, *\w+)+)[\])])");
    static const Pattern quantified(
        R"((.+?),? \(?(?:for|where) (?:all|each|every|any)? ?(?:valid )?(?:index |indices )?([^()]*)\)?)");
    static const Pattern quantified_first(
        R"((?:for|对于) *(?:all|each|every|所有|每个|任意)?(?: valid|有效|的|下标)* *([ -~]+?) *(?:,|都有|有)+ *([ -~]+))");
    static const Pattern every_index(R"([ij]((,| and) j)?|0 <= [ij] (< \S+( - 1)?|<= \S+ - [12]))");
    static const Pattern later_index(R"(i (!= 0|>= 1|> 0)|(1 <=|0 <) i (< \S+|<= \S+ - 1))");
    std::string text = opening.replace(replace_all(marked, "`", ""), "");
    if (text.ends_with('.')) text.pop_back();
    if (std::string place, list; tuple.match(text, &place, &list)) {
        const std::vector<std::string> members = split_chain(list).links[0];
        if (std::ranges::any_of(members, is_integer_text)) return std::nullopt;
        return Reading{{fmt::format("{}.length == {}", place, members.size())}};
    }
    // The vocabulary has learnt these names.
    static const Pattern naming(R"(\w+_[ij] == (\w+\[[ij]\]\[\d\])|(\w+\[[ij]\]\[\d\]) == \w+_[ij]\b)");
    if (naming.found_in(text)) {
        text = naming.replace(text, R"(\1\2)");
        if (split_chain(text).signs.empty()) return Reading{};
    }
    if (MaybeReading reading = read_range_or_marker(text)) return reading;
    bool complete = true;
    if (std::string rule, indices;
        quantified_first.match(text, &indices, &rule) || quantified.match(text, &rule, &indices)) {
        // A rule that skips the first element is kept as far as the examples' first elements obey it too.
        complete = every_index.match(indices);
        if (!complete && !later_index.match(indices)) return std::nullopt;
        text = rule;
    }
    if (!is_formula(text)) return std::nullopt;
    return Reading{separate_chains(split_chain(text)), complete};
}

// What compares every element with every other, in words.
std::string without_second_index(std::string_view text) {
    static const std::string ending =
        R"(,?(?: (?:for|if|where|when)[a-z ]* \(?(?:\d <= )?i (?:!=|<) j[^a-z]*\w*(?:\.length)?\)?)?)";
    static const Pattern elements(R"((\w+)(\[i\]|_i) != (\w+)(?:\[j\]|_j))" + ending);
    static const Pattern pairs(R"([\[(](\w+)_i, (\w+)_i[\])] != [\[(](\w+)_j, (\w+)_j[\])])" + ending);
    static const Pattern lengths(R"((\w+)\[i\]\.length == (\w+)\[j\]\.length(?:,? for .*)?)");
    const std::string bare = replace_all(text, "`", "");
    std::string a, b, other_a, other_b;
    if (elements.match(bare, &a, &b, &other_a) && a == other_a)
        return fmt::format("`{}{}` are distinct", a, b);
    if (pairs.match(bare, &a, &b, &other_a, &other_b) && a == other_a && b == other_b)
        return fmt::format("the pairs `{}_i`, `{}_i` are distinct", a, b);
    if (lengths.match(bare, &a, &other_a) && a == other_a)
        return fmt::format("{0}[0].length == {0}[i].length", a);
    return std::string(text);
}

// "`id_i` in `rows2`" as the one column that it means, where several parameters have such a member.
std::string with_members_placed(std::string text, const Vocabulary& vocabulary) {
    static const Pattern owned(R"(`?(\w+_[ij])`? (?:in|of) `?(\w+)`?)");
    for (const Pattern::Groups& found : owned.find_all(text)) {
        const std::vector<std::string> places =
            vocabulary.knows(found[1]) ? vocabulary.resolve(found[1]) : std::vector<std::string>{};
        for (const std::string& place : places) {
            if (places.size() > 1 && root_of(place) == found[2])
                text = replace_all(text, found[0], fmt::format("`{}`", place));
        }
    }
    return text;
}

MaybeReading read_whole(std::string_view text, const Vocabulary& vocabulary) {
    if (MaybeReading reading = read_formula(text)) return reading;
    const Clause clause = read_clause(text, vocabulary);
    // "n is an integer", or the line that introduces a list.
    const bool only_a_type = clause.has(Idea::Is) && clause.has(Idea::Scalars) && !clause.subjects.empty();
    if (clause.within({}) && (only_a_type || text.ends_with(':'))) return Reading{};
    // That a whole range occurs says more than a bound.
    static const Pattern covers(
        R"(\b(contains?|includes?|has) (all|every|each)\b.*(\bfrom\b|between|\[)|)"
        R"(^(all|every|each)\b.*(\bfrom\b|between|range).* (appears?|occurs?|present)\b)");
    if (covers.found_in(text)) return read_arrangement(clause, vocabulary);
    for (const auto read : {read_arrangement, read_members, read_quantity}) {
        if (MaybeReading reading = read(clause, vocabulary)) return reading;
    }
    return std::nullopt;
}

// `nums.length == 2 * n` defines n, if nothing else does, but a definition needs the name on its own.
Reading solved_for_name(const std::string& formula, const Vocabulary& vocabulary) {
    static const Pattern length_last(R"((.+) == (\w+\.length))");
    static const Pattern factor_first(R"((\d) ?\* ?([a-z])$)");
    static const Pattern linear(R"((\w+\.length) == ([a-z]) ?([-+*]) ?([1-9]))");
    const std::string ordered =
        factor_first.replace(length_last.replace(formula, R"(\2 == \1)"), R"(\2 * \1)");
    std::string length, name, sign, number;
    if (!linear.match(ordered, &length, &name, &sign, &number) || vocabulary.knows(name)) return {{formula}};
    const char inverse = sign == "*" ? '/' : sign == "+" ? '-' : '+';
    Reading reading{{fmt::format("{} == {} {} {}", name, length, inverse, number)}};
    if (sign == "*") reading.formulas.push_back(fmt::format("{} % {} == 0", length, number));
    return reading;
}

bool is_conditional(std::string_view text) {
    static const Pattern condition(R"(\b(if|when|unless|otherwise|for|then)\b|如果|若|当|否则|对于)");
    return condition.found_in(text);
}

// Divides a sentence at the first joint that leaves something understood on its left.
Reading read_sentence(const std::string& text, const Vocabulary& vocabulary) {
    static const Pattern joint(R"(^(?:(,? (?:and|where|but|with) |; *|并且|且)|(, *)(?:[^ -~]|which )))");
    static const Pattern verb_first(
        "^(is|are|has|have|does|do|contains?|consists?|will|only|仅|只|不|没有|由)");
    static const Pattern widening(R"(\b(or|except)\b|或|除)");
    if (MaybeReading whole = read_whole(text, vocabulary)) return *whole;
    // Each joint is tried with all that follows it, which is too much work in a longer sentence.
    constexpr std::size_t longest_divided = 400;
    if (text.size() > longest_divided || is_conditional(text)) return {.complete = false};
    for (std::size_t at = 1; at < text.size(); ++at) {
        std::string word, comma;
        if (!joint.found_in(text.substr(at), &word, &comma)) continue;
        const std::string left = text.substr(0, at);
        std::string right = text.substr(at + word.size() + comma.size());
        MaybeReading reading = read_whole(left, vocabulary);
        if (!reading || reading->formulas.empty()) continue;
        const std::vector<Subject> subjects = read_clause(left, vocabulary).subjects;
        if (verb_first.found_in(right) && subjects.size() == 1)
            right.insert(0, "`" + subjects[0].place + "` ");
        const Reading other = read_sentence(right, vocabulary);
        // What follows may be more of a list of characters, or an exception.
        const bool cuts_list =
            contains(reading->formulas[0], " in ") && read_clause(right, vocabulary).subjects.empty();
        if (other.formulas.empty() && !other.complete && (cuts_list || widening.found_in(right))) continue;
        append_reading(*reading, other);
        return *reading;
    }
    return {.complete = false};
}

}  // namespace

bool is_unconditional(const Bullet& bullet) {
    return !is_conditional(bullet.parent);
}

Reading read_bullet(const Bullet& bullet, const Vocabulary& vocabulary) {
    constexpr std::size_t longest_understood = 10'000;
    if (bullet.text.size() > longest_understood || !is_unconditional(bullet)) return {.complete = false};
    Reading reading;
    for (const std::string& sentence : split_sentences(normalise_notation(bullet.text))) {
        append_reading(reading, read_sentence(with_members_placed(without_second_index(sentence), vocabulary),
                                              vocabulary));
    }
    Reading resolved{.complete = reading.complete};
    for (const std::string& formula : reading.formulas) {
        for (const std::string& variant : vocabulary.resolve(formula)) {
            append_reading(resolved, solved_for_name(variant, vocabulary));
        }
    }
    return resolved;
}

}  // namespace gridjudge::importing
