#include <algorithm>

#include "importer/phrasing.h"

namespace gridjudge::importing {
namespace {

std::string matching(std::string_view pattern) {
    return fmt::format("matches($S, \"{}\")", pattern);
}

// "Is made up of the tokens "ab", "c" and "(d)" in some order".
Readings read_tokens(const std::string& claim, const Vocabulary& vocabulary) {
    static const Pattern made_of(
        R"re((.+?) (?:only )?(?:consists?|is (?:made up|made|composed|a concatenation|a sequence))(?: only)? of )re"
        R"re((?:only )?(?:an alphabet of |(?:the )?(?:tokens|strings|pieces|blocks) )?)re"
        R"re(((?:"[^"]+",? ?(?:and/or |and |or )?){2,})(?:in (?:some|any) order)?)re");
    static const Pattern token(R"re("([^"]+)")re");
    std::string subject, list, choices;
    if (!made_of.match(claim, &subject, &list)) return {};
    const std::vector<Pattern::Groups> tokens = token.find_all(list);
    // Single characters are an alphabet.
    if (std::ranges::all_of(tokens, [](const Pattern::Groups& found) { return found[1].size() == 1; }))
        return {};
    for (const Pattern::Groups& found : tokens)
        choices += (choices.empty() ? "" : "|") + literal_pattern(found[1]);
    Reading reading;
    for (const std::string& place : strings_named(subject, vocabulary)) {
        // A list that consists of these strings has one in each element.
        const bool listed = place.ends_with("[*]") && subject.find('[') == std::string::npos;
        if (listed) return {};
        reading.formulas.push_back(fmt::format("matches({}, \"({})*\")", place, choices));
    }
    return reading.formulas.empty() ? Readings{} : Readings{reading};
}

}  // namespace

Readings read_string_claim(const std::string& claim, const Setting& setting) {
    static const std::string has = "(contains?|has|have|includes?|consists? of)";
    static const std::string inside = "( (in|of) <S>)?";
    static const std::string brackets = "(all )?(the )?((round |square )?brackets|parenthes[ei]s)";
    static const std::string one_space = "(a single|single|one|exactly one|only one) (blank )?spaces?";
    static const std::string words = matching("[^ ]+( [^ ]+)*");
    static const std::string padded_words = matching(" ?[^ ]+( [^ ]+)* ?");
    static const std::string so_many = matching("[^$C]*([$C][^$C]*)$R");
    static const Phrasebook phrasebook{
        {"there is at least (one|1) (word|token)" + inside, {matching(" *[^ ].*")}},
        {"<S> " + has + " at least one word", {matching(" *[^ ].*")}},
        {"there is " + one_space + " between (\\w+ ){0,2}words" + inside, {words, padded_words}},
        {"(all )?(the )?(words|tokens)" + inside + " is separated by " + one_space, {words, padded_words}},
        {"(all )?(the )?(words|tokens) is separated by " + one_space + " in <S>", {words, padded_words}},
        {R"(the number of (words|tokens) in <S> is between <N> and <M>(, inclusive)?)",
         {"$N <= count($S, ' ') + 1 <= $M"}},
        {R"(<X> is in the range \[<N>, the number of words in <S>\])", {"$N <= $X <= count($S, ' ') + 1"}},
        {"<S> (starts?|begins?) and ends? with <C>", {matching("[$C](.*[$C])?")}},
        {"<S> (starts?|begins?) with (the prefix )?<Q>", {matching("$Q.*")}},
        {"<S> (starts?|begins?) with <C>", {matching("[$C].*")}},
        {"<S> ends? with (the (suffix )?)?<Q>( suffix)?", {matching(".*$Q")}},
        {"<S> ends? with <C>", {matching(".*[$C]")}},
        {R"(<S>\[i\] where i is even is <C>)", {matching("([$C].)*[$C]?")}},
        {R"(<S>\[i\] where i is odd is <C>)", {matching("(.[$C])*.?")}},
        {"<S> does not (start|begin) with <C>", {matching("([^$C].*)?")}},
        {"<S> does not end with <C>", {matching("(.*[^$C])?")}},
        {"<S> does not (contain|have) (any )?trailing spaces?", {matching("(.*[^ ])?")}},
        {"<S> (does not (contain|have|include)( any)?|" + has + " no) <C>", {matching("[^$C]*")}},
        {"there is no <C> in <S>", {matching("[^$C]*")}},
        {"there is no (two )?(consecutive|adjacent) <C>" + inside, {matching("[$C]?([^$C][$C]?)*")}},
        {"<S> (does not (contain|have)( any)?|" + has + " no) (two )?(consecutive|adjacent) <C>",
         {matching("[$C]?([^$C][$C]?)*")}},
        {"<S> (does not (contain|have)( any)?|" + has +
             " no) (two )?(consecutive|adjacent) (equal|identical|repeated|repeating) "
             "(characters|letters|digits)",
         {"$S[j] != $S[j + 1]"}},
        {"there is <K> <C> in <S>", {"count($S, '$C') $K", so_many}},
        {"<S> " + has + " <K> <C>", {"count($S, '$C') $K", so_many}},
        {"the number of <C>( in <S>)? is even", {matching("[^$C]*([$C][^$C]*[$C][^$C]*)*")}},
        {R"(the number of <C>( in <S>)? (equals|is) <N>)", {"count($S, '$C') == $N"}},
        {"<S> " + has + " an even number of <C>", {matching("[^$C]*([$C][^$C]*[$C][^$C]*)*")}},
        {"the number of consecutive <C> in <S> does not exceed <N>",
         {matching("[$C]{0,$N}([^$C][$C]{0,$N})*")}},
        {"(for )?(each|every) (appearance of |occurrence of )?<C>,? (there is a (previous|preceding) "
         ".*character.*"
         "|is preceded by .*|(has|follows) a \\w+( before it)?)",
         {matching("([^$C][$C]?)*")}},
        {"no (letter|character) (occurs|appears) (more than once|twice) in <S>", {"unique($S)"}},
        {"no (letter|character) (occurs|appears) more than once in <S> or <B>",
         {"unique($S); unique($B[*])"}},
        {"<S>( of the \\w+)? is (a|some) permutation of <C>", {"unique($S); " + matching("[$C]*")}},
        {"(all )?(the )?(letters|characters) (in|of) <S> is (unique|distinct)", {"unique($S)"}},
        {brackets + inside +
             " is (balanced|(properly |correctly )?(matched|paired|nested)|well-formed|valid)",
         {"balanced($S)"}},
        {"(parentheses expression )?<S> is a (VPS|(valid|balanced|well-formed) (parenthes[ei]s|bracket) "
         "(string|sequence|expression))",
         {"balanced($S)"}},
        {"(every|each) open(ing)? (bracket|parenthesis)( '.')?" + inside +
             " (has|have) a (corresponding|matching) clos(e|ing) (bracket|parenthesis)( '.')?",
         {"balanced($S)"}},
        {"there is (no|not any) nested (bracket( pair)?s|parentheses)" + inside,
         {matching("[^()]*([(][^()]*[)][^()]*)*")}},
        {"there is no empty (parentheses|brackets)( \\(.*\\))?", {matching("([^(]|[(]+[^()])*")}},
    };
    // What is said of each word of a sentence is not said of the sentence.
    static const Pattern of_words(
        R"(^(?:each|every) word (?:in|of) (\w+) (?:has|contains|starts|begins|ends))");
    if (std::string owner;
        of_words.found_in(claim, &owner) && setting.vocabulary.type_of(owner).kind == Kind::String)
        return {};
    const Readings readings = phrasebook.read(claim, setting.vocabulary);
    return readings.empty() ? read_tokens(claim, setting.vocabulary) : readings;
}

}  // namespace gridjudge::importing
