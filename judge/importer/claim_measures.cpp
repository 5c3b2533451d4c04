#include <algorithm>

#include "base/text.h"
#include "importer/paraphrase.h"
#include "importer/phrasing.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

const Phrasebook& measure_phrasings() {
    static const std::string depth =
        "(the )?(maximum )?(depth|height) of (the |each )?(given )?(binary |n-ary )?tree ";
    static const std::string different =
        "(unique|distinct|different) (values|elements|integers|numbers|letters|characters)";
    static const std::string values = "(values|elements|integers|numbers)";
    static const std::string in_it = "( (in|of) <A>)?";
    static const std::string has = " (contains?|has|have|consists? of) ";
    static const std::string half = "$A.length / 2..$A.length / 2";
    static const std::string even_length = "$A.length % 2 == 0; ";
    static const std::string span =
        R"((integer|number|value)s? (from |between |in (the range )?\[)<N>( to | and |, )<M>\]?(,? inclusive)?)";
    static const std::string apart = "avoids($A, $B)";
    static const Phrasebook phrasebook{
        {depth + "<= <N>", {"depth_at_most($T, $N)"}},
        {depth + "< <N>", {"depth_at_most($T, $N - 1)"}},
        {depth + R"(is (in the range \[[01], |between [01] and )<N>\]?)", {"depth_at_most($T, $N)"}},
        {"[01] <= " + depth + "<= <N>", {"depth_at_most($T, $N)"}},
        {"there is at most <N> " + different + in_it, {"distinct_values($A, 0..$N)"}},
        {"there is at least <N> " + different + in_it, {"distinct_values($A, $N..$A.length)"}},
        {"<A>" + has + "at most <N> " + different, {"distinct_values($A, 0..$N)"}},
        {"<A>" + has + "at least <N> " + different, {"distinct_values($A, $N..$A.length)"}},
        {"<A>" + has + "exactly <N> " + different, {"distinct_values($A, $N..$N)"}},
        {"<A>" + has + "<N> " + different, {"distinct_values($A, $N..$N)"}},
        {"there is exactly <N> " + different + in_it, {"distinct_values($A, $N..$N)"}},
        {"the number of " + different + in_it + R"( is (in the range \[|between )<N>(, | and )<M>\]?)",
         {"distinct_values($A, $N..$M)"}},
        {"the number of " + different + in_it + " <= <N>", {"distinct_values($A, 0..$N)"}},
        {"the number of " + different + in_it + " >= <N>", {"distinct_values($A, $N..$A.length)"}},
        {R"(<X> is in the range \[<N>, the number of )" + different + in_it + R"(\])",
         {"$N <= $X; distinct_values($A, $X..$A.length)"}},
        {"<N> <= <X> <= (the )?number of " + different + in_it,
         {"$N <= $X; distinct_values($A, $X..$A.length)"}},
        {"(exactly )?half( of)?( the)? " + values + in_it +
             " is (even|odd)(,? and the other half is (even|odd))?",
         {even_length + "how_many($A, odd, " + half + ")"}},
        {"<A>" + has + "(an |the )?(equal|same) number of (even and odd|odd and even) " + values,
         {even_length + "how_many($A, odd, " + half + ")"}},
        {"<A>" + has + "(an |the )?(equal|same) number of (positive and negative|negative and positive) " +
             values,
         {even_length + "$A[i] != 0; how_many($A, 1..10^18, " + half + ")"}},
        {"<A> (contains|includes|has) (all|every|each)( of)?( the)? " + span +
             "( exactly once| at least once)?",
         {"permutation($A, $N..$M)", "permutation($A[*][*], $N..$M)"}},
        {"(all|every|each)( of)?( the)? " + span +
             " (appears?|occurs?|is present|is)( exactly once| at least once)? in <A>( exactly once| at "
             "least once)?",
         {"permutation($A, $N..$M)", "permutation($A[*][*], $N..$M)"}},
        {"not all (the )?" + values + in_it + " is (equal|the same)", {"distinct_values($A, 2..$A.length)"}},
        {R"((all )?(the )?\w+ (in|of) (each|every) row)" + in_it + " is (unique|distinct)",
         {"unique($A[*])"}},
        {"<A> is (a palindrome|palindromic)", {"$A[i] == $A[$A.length - 1 - i]"}},
        {"<A> is (a )?symmetric( matrix)?", {"$A.length == $A[*].length; $A[i][j] == $A[j][i]"}},
        {"<A> is (a )?square( matrix| grid)?", {"$A.length == $A[*].length"}},
        {"<A> (is|appears as|occurs as) a (substring|(contiguous )?subarray) (of|in) <B>",
         {"subsequence($A, $B, contiguous)"}},
        {"<A> is a mountain( array)?", {"mountain($A)"}},
        {"<A> is a prefix of <B>", {"$A.length <= $B.length; $A[i] == $B[i]"}},
        {"<A> and <B> is (anagrams|permutations)( of each other)?", {"permutation($B, $A)"}},
        {"(all |the )*(words|strings) (in|of) <A> is (anagrams|permutations) of (each other|one another)",
         {"permutation($A[*], $A[0])"}},
        {"<A> has (the same|an equal|equal) number of '0'(s|'s)? and '1'(s|'s)?",
         {"count($A, '0') == count($A, '1')"}},
        {"<X> is a valid index (of|in|into) <A>", {"0 <= $X < $A.length"}},
        {"<X> (has|consists of|contains) at most <N> digits", {"0 <= $X < 10^$N"}},
        {"<X> (has|consists of|contains) (exactly )?<N> digits", {"10^($N - 1) <= $X < 10^$N"}},
        {"<A> (is|appears as|occurs as) a subsequence (of|in) <B>", {"subsequence($A, $B)"}},
        {R"(no \w+ (is present|appears|occurs|exists|is) in both <A> and <B>)", {apart}},
        {R"(<A> and <B> (is disjoint|(have|share) no (common \w+|\w+ in common)|does not (share|have) any common \w+))",
         {apart}},
        {R"(all (the )?\w+ (of|in) <A> and <B> (combined is (unique|distinct)|is (unique|distinct), and each \w+ )"
         R"((can )?appears? (only in|in only) one of (them|the two \w+)))",
         {"unique($A); unique($B); " + apart}},
    };
    return phrasebook;
}

// `1 <= low <= high <= 10^100` of numbers that are written out, or `a <= b` of words.
Readings read_string_order(const std::string& formula, const Setting& setting) {
    static const Pattern conversion(R"(\b(?:int|integer|value)\((\w+)\))");
    static const Pattern bounded(R"(([01]) <= (\w+)(?:( <=|,) (\w+))? <=? 10\^(\d+)(?: - 1)?)");
    static const Pattern pair(R"((\w+) <= (\w+))");
    const std::string text = conversion.replace(formula, R"(\1)");
    const auto is_string = [&](const std::string& name) {
        return setting.vocabulary.type_of(name).kind == Kind::String;
    };
    std::string least, first, joint, second, digits;
    // Times and dates have a fixed width, so a dictionary has them in order.
    if (pair.match(text, &first, &second)) {
        const auto fixed_width = [&](std::string& name) {
            name = setting.vocabulary.resolve(name)[0];
            return is_string(name) && any_rule(setting.draft, Pattern(R"(^matches\()" + root_of(name) +
                                                                      R"(\b.*(:\[0-5|\)-31))"));
        };
        if (fixed_width(first) && fixed_width(second))
            return {{{fmt::format("ordered({}, {})", first, second)}}};
    }
    if (pair.match(text, &first, &second) && is_string(first) && is_string(second)) {
        const auto is_spelt = [&](const std::string& with) {
            return any_rule(setting.draft, Pattern("\\b" + first + "\\b.*(" + with + ")"));
        };
        const bool words = is_spelt("'a'\\.\\.");
        if (words == is_spelt(R"('0'\.\.'9'|\[1-9\])")) return {};
        return {{{fmt::format("ordered({}, {}{})", first, second, words ? "" : ", numeric")}}};
    }
    if (!bounded.match(text, &least, &first, &joint, &second, &digits)) return {};
    Reading reading;
    for (const std::string& name : {first, second}) {
        if (name.empty()) continue;
        if (!is_string(name)) return {};
        reading.formulas.push_back(fmt::format("1 <= {}.length <= {}", name, digits));
        reading.formulas.push_back(
            fmt::format("matches({}, \"{}[1-9][0-9]*\")", name, least == "0" ? "0|" : ""));
    }
    if (joint == " <=") reading.formulas.push_back(fmt::format("ordered({}, {}, numeric)", first, second));
    return {reading};
}

// "All points are distinct", where the prose makes a point of two arrays: `(xs[i], ys[i])`.
Readings read_unique_points(const std::string& claim, const Setting& setting) {
    static const Pattern differ(
        R"((?:(?:all|each|every|of|the|given) )*(?:point|coordinate|position|location|pair)s? is )"
        R"((?:pairwise |all )?(?:unique|distinct|different))");
    static const Pattern point(R"([\[(](\w+)\[i\], ?(\w+)\[i\][\])])");
    if (!differ.match(claim)) return {};
    for (const std::string& sentence : setting.statement.prose) {
        if (std::string x, y; point.found_in(sentence, &x, &y))
            return {{{fmt::format("unique_pairs({}, {})", x, y)}}};
    }
    return {};
}

// "The pairs (w_i, h_i) are distinct", "no two cards have the same rank and suit".
Readings read_unique_pairs(const std::string& claim, const Vocabulary& vocabulary) {
    static const Pattern bracketed(
        R"((?:(?:all|each|every|the) (?:[a-z]+ ){0,4})?[\[(](\w+(?:\[i\])?), (\w+(?:\[i\])?)[\])](?: pairs)? is )"
        R"((?:pairwise |all )?(?:unique|distinct))");
    static const Pattern worded(
        R"((?:there is )?no two \w+ (?:have|has|share|with) the same (\w+)(?: and (?:the same )?(\w+))?)");
    static const Pattern narrows(R"(\b(that|which|with|if|where|not|unordered)\b)");
    std::string first, second;
    if (bracketed.match(claim, &first, &second) && !narrows.found_in(claim)) {
        return {{{fmt::format("unique_pairs({}, {})", vocabulary.resolve(first)[0],
                              vocabulary.resolve(second)[0])}}};
    }
    if (!worded.match(claim, &first, &second)) return {};
    const std::optional<Subject> one = thing_described(first, vocabulary);
    const std::optional<Subject> other = thing_described(second, vocabulary);
    if (!one || one->type.is_grid() || (!second.empty() && !other)) return {};
    return {{{other ? fmt::format("unique_pairs({}, {})", one->place, other->place)
                    : fmt::format("unique({})", one->place)}}};
}

}  // namespace

Readings read_measure_claim(const std::string& claim, const Setting& setting) {
    const std::string formula = ascii_lower(claim).starts_with("there is") ? claim : in_symbols(claim);
    // An equality with a word that is no name would define that word, and say nothing.
    const auto is_known = [&](const NameUse& use) {
        return use.name.size() == 1 || setting.vocabulary.knows(use.name);
    };
    const bool is_new_formula = formula != claim && std::ranges::all_of(names_in(formula), is_known);
    Readings readings = measure_phrasings().read(formula, setting.vocabulary);
    for (const Readings& more :
         {read_string_order(formula, setting), read_unique_pairs(claim, setting.vocabulary),
          read_unique_points(claim, setting),
          is_new_formula ? read_odd_formula(formula, setting) : Readings{}}) {
        readings.insert(readings.end(), more.begin(), more.end());
    }
    return readings;
}

}  // namespace gridjudge::importing
