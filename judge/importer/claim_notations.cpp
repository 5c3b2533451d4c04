#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "importer/number_patterns.h"
#include "importer/phrasing.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// Rival patterns for one string, the narrowest first.
using StringPatterns = std::vector<std::string>;

std::string all_text(const Statement& statement) {
    std::string text = fmt::format("{}", fmt::join(statement.prose, ". "));
    for (const Bullet& bullet : statement.bullets) text += " " + bullet.text;
    return replace_all(text, "`", "");
}

StringPatterns time_patterns(const std::string& text, bool seconds) {
    static const Pattern half_day("12-hour|11:59");
    const bool twelve = half_day.found_in(text);
    const std::string plain = twelve ? "(0[0-9]|1[01])" : "([01][0-9]|2[0-3])";
    const std::string with_blanks = twelve ? "([0?][0-9?]|1[01?])" : "([01?][0-9?]|2[0-3?])";
    const auto sixtieths = [&](const std::string& digits) {
        return seconds ? "(:" + digits + "){2}" : ":" + digits;
    };
    return {plain + sixtieths("[0-5][0-9]"), with_blanks + sixtieths("[0-5?][0-9?]"), plain + "[0-5][0-9]"};
}

StringPatterns date_patterns(const std::string& text) {
    static const Pattern years(R"(between [^.]*?\b([12]\d{3})\b[^.]* and [^.]*?\b([12]\d{3})\b)");
    int first = 1970, last = 2100;
    years.found_in(text, &first, &last);
    return first <= last ? StringPatterns{date_pattern(first, last), month_day_pattern()} : StringPatterns{};
}

// The characters that a rule `place in {...}` lists one by one or as ranges.
std::string alphabet_of(const std::string& place, const Draft& draft) {
    static const Pattern member(R"('(.)'(?:\.\.'(.)')?)");
    std::string letters;
    for (const std::string& rule : draft.rules[0]) {
        if (root_of(rule) != root_of(place) || !contains(rule, " in ")) continue;
        for (const Pattern::Groups& found : member.find_all(rule)) {
            for (int letter = static_cast<unsigned char>(found[1][0]);
                 letter <= found[found[2].empty() ? 1 : 2][0]; ++letter)
                letters += static_cast<char>(letter);
        }
    }
    return letters;
}

// Numbers with an operator between each two, in any brackets and spaces that the alphabet has. A divisor is a
// number other than 0, since a pattern cannot tell the value of a bracket.
Readings expression_readings(const std::string& place, const std::string& text, const Draft& draft) {
    static const Pattern negates(R"('-' (could|can|may) be used as a unary|unary minus)");
    const std::string letters = alphabet_of(place, draft);
    const auto has = [&](char letter) { return letters.find(letter) != std::string::npos; };
    std::string operators;
    for (const char letter : std::string_view("+*&|-")) {
        if (has(letter)) operators += class_member(letter);
    }
    if (operators.empty() || !has('1') ||
        letters.find_first_not_of("0123456789+-*/&|() ") != std::string::npos)
        return {};
    const std::string gap = has(' ') ? " *" : "";
    const std::string sign = negates.found_in(text) ? "(-" + gap + ")?" : "";
    const std::string positive = has('9') ? "[1-9][0-9]{0,8}" : "1";
    const std::string open = has('(') ? fmt::format("([(]{}{})*", gap, sign) : "";
    const std::string close = gap + (has('(') ? fmt::format("([)]{})*", gap) : "");
    const std::string operand = fmt::format("{}(0|{}){}", open, positive, close);
    const std::string division = has('/') ? fmt::format("|/{}{}{}", gap, positive, close) : "";
    Reading reading{{fmt::format("matches({0}, \"{1}{2}{3}([{4}]{1}{3}{5})*\")", place, gap, sign, operand,
                                 operators, division)}};
    if (has('(')) reading.formulas.push_back(fmt::format("balanced({})", place));
    return {reading};
}

StringPatterns patterns_for(const std::string& kind, const std::string& text) {
    static const Pattern integer(R"((?:a string representing )?(?:an? )?(?:valid )?(?:integer|)"
                                 R"(number)s? (?:in the range \[(.+), (.+)\]|between (.+) and (.+)))");
    static const std::pair<Pattern, std::string> fixed[] = {
        {Pattern("ipv4 address(es)?"), fmt::format("({0})([.]({0})){{3}}", integer_pattern(0, 255))},
        {Pattern(R"(roman numerals?( in the range \[1, 3999\])?)"),
         "M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"},
        {Pattern("version numbers?"), "[0-9]{1,9}([.][0-9]{1,9})*"},
        {Pattern("absolute (unix(-style)? )?paths?"), "/.*"},
        {Pattern("e-?mails?( address(es)?)?"), "[a-z0-9][a-z0-9_]*@[a-z]+[.][a-z]+"},
        {Pattern("urls?"),
         "https?://[a-z0-9]+(([.]|-)[a-z0-9]+)*[.][a-z]{2,6}(/([a-zA-Z0-9_/?&=#~+-]|[.])*)?"},
        {Pattern("chess(board)? squares?"), "[a-h][1-8]"},
        {Pattern("mm-dd"), month_day_pattern()},
        {Pattern("(non-negative|large|big) (integer|number)s?"), "0|[1-9][0-9]*"},
        {Pattern("positive (integer|number)s?"), "[1-9][0-9]*"},
    };
    static const Pattern time("(24-hour |12-hour )?(time )?(hh:mm(:ss)?|times?)");
    static const Pattern date(
        R"(yyyy-mm-dd|(gregorian )?(calendar )?dates?( between .*| of a non-leap year)?)");
    static const Pattern words_or_number(
        R"re(((?:either )?(?:an operator: )?(?:"[^"]+",? (?:or )?)+)or (.*))re");
    static const Pattern word(R"re("([^"]+)")re");
    if (std::string words, number; words_or_number.match(kind, &words, &number)) {
        StringPatterns patterns = patterns_for(number, text);
        for (const Pattern::Groups& found : word.find_all(words)) {
            for (std::string& pattern : patterns) pattern += "|" + literal_pattern(found[1]);
        }
        return patterns;
    }
    if (time.match(kind)) return time_patterns(text, contains(ascii_lower(kind), ":ss"));
    if (date.match(kind)) return date_patterns(text);
    for (const auto& [words, pattern] : fixed) {
        if (words.match(kind)) return {pattern};
    }
    std::string low, high, other_low, other_high;
    if (!integer.match(kind, &low, &high, &other_low, &other_high)) return {};
    const std::optional<std::int64_t> from = bound_value(low + other_low),
                                      to = bound_value(high + other_high);
    return from && to && *from <= *to ? StringPatterns{integer_pattern(*from, *to)} : StringPatterns{};
}

// "The dates" are all the strings, where no parameter has that name.
std::vector<std::string> strings_meant(const std::string& phrase, const Vocabulary& vocabulary) {
    static const Pattern all(
        "(all |the |each |both |given |of )*(\\w+ )?(date|time|coordinate|input|expression)s?");
    std::vector<std::string> places = strings_named(phrase, vocabulary);
    if (!places.empty() || !all.match(phrase)) return places;
    const Pattern noun(".*" + Pattern(R"(.* |s$)").replace(phrase, "") + ".*");
    std::vector<std::string> alike;
    for (const Type& parameter : vocabulary.parameters()) {
        for (const std::string& place : strings_named(parameter.name, vocabulary)) {
            places.push_back(place);
            if (noun.match(place)) alike.push_back(place);
        }
    }
    return alike.empty() ? places : alike;
}

// Whether the claim only repeats a part of a notation that is a rule already.
bool restates_notation(const std::string& claim, const Draft& draft) {
    static const std::pair<const char*, Pattern> details[] = {
        {":[0-5", Pattern(R"re("?00?"? <= (hh <= "?23|(mm|ss) <= "?59)"?|.*\bdigits\b.*['"]\?['"].*)re"
                          R"(|(there is at least one|you can \w+ a valid) time .*)")},
        {")-31", Pattern(R"(.*other \w+\[i\]'s is digits|all dates occur in the same .*year.*)")},
        {"[1-9][0-9]{0,8})",
         Pattern(R"('\+' is not used as a unary .*|there is no two consecutive operators.*)")},
        {"[a-h][1-8]", Pattern(".* letter first .* number second.*")},
        {"[0-9]{1,9}([.]", Pattern(".* revisions .* 32-bit integer")},
    };
    return std::ranges::any_of(details, [&](const auto& detail) {
        return rules_mention(draft, detail.first) && detail.second.match(claim);
    });
}

}  // namespace

Readings read_notation_claim(const std::string& claim, const Setting& setting) {
    static const Pattern is_a(
        R"((.+?) (?:is (?:given |provided |written |representing )?|represents? |follows? |has |takes? ))"
        R"((?:a valid string of length \d+ )?(?:in |of |as )?(?:an? |the )?(?:valid |)"
        R"(legal )?(?:(?:24-hour time )?form(?:at)? )?)"
        R"re((.+?)(?: format)?(?:, such as .*)?)re");
    static const Pattern quoted(R"re(^"([^"]*)"$)re");
    static const Pattern expression(R"((arithmetic |boolean |mathematical )?expression)");
    if (restates_notation(claim, setting.draft)) return {{}};
    std::string subject, kind;
    if (!is_a.match(claim, &subject, &kind)) return {};
    kind = quoted.replace(kind, R"(\1)");
    const std::vector<std::string> places = strings_meant(subject, setting.vocabulary);
    if (places.empty()) return {};
    const std::string text = all_text(setting.statement);
    if (expression.match(kind)) return expression_readings(places[0], text, setting.draft);
    Readings readings;
    for (const std::string& pattern : patterns_for(kind, text)) {
        Reading& reading = readings.emplace_back();
        for (const std::string& place : places)
            reading.formulas.push_back(fmt::format("matches({}, \"{}\")", place, pattern));
    }
    return readings;
}

}  // namespace gridjudge::importing
