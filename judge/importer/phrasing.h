// Tables of the ways in which a claim is put, each with the rules that it means.
#pragma once

#include "importer/claim.h"
#include "importer/pattern.h"

namespace gridjudge::importing {

// `words` is a pattern for a whole plain claim, with slots. A formula has `$A` for what filled `<A>`.
//
//   <A> <B>  a sequence                    <N> <M>  a number, in words or as an expression
//   <S>      a string, or each of several  <C>      characters, as the inside of a [class]
//   <E>      a value, or each of several   <K>      "at least 2": `$K` is `>= 2`, and `$R` is `{2,}`
//   <X> <Y>  any parameter or part of one  <Q>      a quoted text, as a pattern
//
// The first of A, S, E and X may name several things, and the formulas are then said of each. Where the words
// lack `<A>` or `<S>`, the formulas are about the only sequence, or about every string. `$P` is the only list
// of pairs, and `$T` each tree or linked list.
struct Phrasing {
    std::string words;
    std::vector<std::string> readings;  // rivals, each with "; " between its formulas
};

class Phrasebook {
public:
    Phrasebook(std::initializer_list<Phrasing> phrasings);

    Readings read(const std::string& claim, const Vocabulary& vocabulary) const;

private:
    std::vector<std::pair<Pattern, std::vector<std::string>>> entries_;
};

// A number in words, or an expression; empty for any other phrase.
std::string amount_of(const std::string& phrase, const Vocabulary& vocabulary);

// What a noun phrase stands for: "`a` and `b`", "each word in `words`", "the linked list". Nothing if it has
// a word that could narrow its meaning.
std::vector<Subject> things_named(std::string_view phrase, const Vocabulary& vocabulary);

// The strings among them, with "[*]" after a list of strings. An empty phrase is every string, or else the
// only list of them.
std::vector<std::string> strings_named(std::string_view phrase, const Vocabulary& vocabulary);

// The parameter or tuple member whose name is made of the phrase's nouns: `tweetId` for "the IDs of tweets".
std::optional<Subject> thing_described(std::string_view phrase, const Vocabulary& vocabulary);

// The characters that a phrase names, as the inside of a [class]; empty if it says anything else.
std::string class_of(const std::string& phrase, const Vocabulary& vocabulary);

// A character as it is written inside a [class].
std::string class_member(char letter);

// The pattern that matches just this text.
std::string literal_pattern(std::string_view text);

}  // namespace gridjudge::importing
