#include <algorithm>

#include "base/text.h"
#include "importer/number_patterns.h"
#include "importer/phrasing.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

// The strings that the phrase names. With no name, every string, unless a list of them may be meant.
std::vector<std::string> texts_meant(const std::string& phrase, const Setting& setting) {
    static const Pattern any_text(R"((the )?(given |input )*(sentence|text|expression|string|equation))");
    const Vocabulary& vocabulary = setting.vocabulary;
    if (!phrase.empty() && !any_text.match(phrase)) return strings_named(phrase, vocabulary);
    const auto is_list = [](const Type& type) {
        return type.kind == Kind::Vector && type.holds(Kind::String);
    };
    return std::ranges::any_of(vocabulary.parameters(), is_list) ? std::vector<std::string>{}
                                                                 : strings_named("", vocabulary);
}

Readings said_of_each(const std::vector<std::string>& places, const std::string& formula) {
    Reading reading;
    for (const std::string& place : places) reading.formulas.push_back(replace_all(formula, "$S", place));
    return places.empty() ? Readings{} : Readings{reading};
}

// "Each word consists of letters", "every word has at most 8 letters".
Readings read_each_word(const std::string& claim, const Setting& setting) {
    static const std::string words = R"((?:(?:each|every|all|the) )+words?(?: (?:in|of) (the \w+|\w+))?)";
    static const Pattern spelt(words +
                               R"( (?:only )?(?:consists?|contains?|has|have|is (?:made|made up|composed)) )"
                               R"((.+?)(?: and is (?:non-?empty|not empty))?)");
    static const Pattern filled(words + " is (?:non-?empty|not empty)");
    static const Pattern short_words(
        "(?:the length of )?" + words +
        R"( (?:(?:is|has|have|contains?) (?:a length (?:of )?|length )?(?:at most|no more than|up to)|does not exceed) )"
        R"((\d\d?)(?: letters| characters)?(?: long)?)");
    std::string owner, rest;
    if (filled.match(claim, &owner)) return texts_meant(owner, setting).empty() ? Readings{} : Readings{{}};
    if (short_words.match(claim, &owner, &rest)) {
        return said_of_each(texts_meant(owner, setting),
                            fmt::format("matches($S, \"[^ ]{{0,{0}}}( [^ ]{{0,{0}}})*\")", rest));
    }
    if (!spelt.match(claim, &owner, &rest)) return {};
    std::set<unsigned char> letters =
        characters_named(read_clause(rest, setting.vocabulary), setting.vocabulary);
    if (letters.empty()) return {};
    letters.insert(' ');
    // A string with an alphabet of its own, which has no space, is no sentence.
    std::vector<std::string> places = texts_meant(owner, setting);
    const std::vector<std::string> all = places;
    std::erase_if(places, [&](const std::string& place) {
        return any_rule(setting.draft, Pattern("^" + root_of(place) + R"( in ('.'\.\.'.'|\{'[^ ].*)$)"));
    });
    return said_of_each(places.empty() ? all : places, "$S in " + character_set(letters));
}

// "All the integers in `s` are in the range [1, 50]", of the runs of digits in a string.
Readings read_each_number(const std::string& claim, const Setting& setting) {
    static const Pattern ranged(
        R"((?:(?:each|every|all|the) )+(?:integer |numeric )?(?:integer|number|operand|value)s? (?:in|of) )"
        R"((the (?:\w+ )?\w+|\w+) is (?:(?:an? )?(?:non-negative |positive )?(?:integer|number)s? )?)"
        R"((?:in the (?:inclusive )?range \[(\d+), (.+)\]|between (\d+) and ([^,]+)))");
    std::string owner, low, high, other_low, other_high;
    if (!ranged.match(claim, &owner, &low, &high, &other_low, &other_high)) return {};
    const std::optional<std::int64_t> from = bound_value(low + other_low),
                                      to = bound_value(high + other_high);
    const std::vector<std::string> places = texts_meant(owner, setting);
    if (!from || !to || *from > *to || places.empty()) return {};
    if (*from == 0 && *to >= 999'999'999 && rules_mention(setting.draft, "[1-9][0-9]{0,8})")) return {{}};
    return said_of_each(
        places, fmt::format("matches($S, \"[^0-9]*(({0})[^0-9]+)*({0})?\")", integer_pattern(*from, *to)));
}

// "Consists of the first 6 lowercase letters".
Readings read_alphabet_part(const std::string& claim, const Setting& setting) {
    static const Pattern first_letters(
        R"((.+?) (?:only )?(?:consists?|contains?)(?: only| of)* the first (\w+) )"
        R"((?:lower-? ?case (?:english )?letters|)"
        R"(letters (?:of|in) the (?:lower-? ?case )?(?:english )?(?:lower-? ?case )?alphabet))");
    std::string owner, count;
    if (!first_letters.match(claim, &owner, &count)) return {};
    const std::optional<std::int64_t> size = bound_value(amount_of(count, setting.vocabulary));
    if (!size || *size < 2 || *size > 26) return {};
    return said_of_each(strings_named(owner, setting.vocabulary),
                        fmt::format("$S in 'a'..'{}'", static_cast<char>('a' + *size - 1)));
}

// "Starts with a capital letter, followed by digits".
Readings read_head_and_tail(const std::string& claim, const Setting& setting) {
    static const Pattern parts(
        R"((.+?) (?:starts|begins) with (.+?),? (?:(?:and )?(?:is )?followed by|and then (?:contains|has|consists of)) (.+))");
    static const Pattern spaced(R"(,? and (?:a )?single spaces? between (?:the )?words$)");
    std::string owner, head, tail;
    if (!parts.match(claim, &owner, &head, &tail)) return {};
    const bool has_words = spaced.found_in(tail);
    tail = spaced.replace(tail, "");
    // "Followed by a digit" says nothing of the rest.
    if (!tail.ends_with('s')) return {};
    for (std::string* phrase : {&head, &tail}) {
        *phrase = class_of(*phrase, setting.vocabulary);
        if (phrase->empty()) return {};
    }
    const std::string rest = has_words ? fmt::format("[{0}]*( [{0}]+)*", tail) : fmt::format("[{}]+", tail);
    return said_of_each(strings_named(owner, setting.vocabulary),
                        fmt::format("matches($S, \"[{}]{}\")", head, rest));
}

}  // namespace

Readings read_word_claim(const std::string& claim, const Setting& setting) {
    for (const auto read : {read_each_word, read_each_number, read_alphabet_part, read_head_and_tail}) {
        if (Readings readings = read(claim, setting); !readings.empty()) return readings;
    }
    return {};
}

}  // namespace gridjudge::importing
