// How a solution is called, and where its answer is found.
#pragma once

#include "value/value.h"
#include "value/wiring.h"

namespace gridjudge {

class Harness {
public:
    enum class Style : std::uint8_t {
        Function,   // one method of `class Solution`, which returns the answer
        InPlace,    // one method, which leaves the answer in a parameter
        Repeat,     // one method, called many times on one object; the answer is all its results
        Design,     // a class of its own: a case constructs it and then calls its methods
        RoundTrip,  // a class whose method 2 is given the result of method 1
        Drain,  // a class whose method 2 is called while method 1 returns true; the answer is those results
    };

    Harness() = default;
    // For a class, `methods` begins with the constructor.
    Harness(Style style, std::vector<Signature> methods, Wiring wiring);

    // In these the case's values are the arguments.
    static Harness function(Signature method);
    static Harness in_place(Signature method, std::size_t parameter);
    static Harness design(std::vector<Signature> methods);
    // For a method that no manifest describes. If it is void, it works in place on its first non-const
    // reference, else on its first linked argument; with neither, it has no answer.
    static Harness inferred(Signature method);

    Style style() const { return style_; }
    // Then a case is a series of calls, and otherwise a list of values.
    bool is_design() const { return style_ == Style::Design; }
    // Whether the solution is a class with a constructor and methods, rather than one method.
    bool is_class() const { return style_ >= Style::Design; }
    const std::vector<Signature>& methods() const { return methods_; }
    // The one method, or the constructor.
    const Signature& first() const { return methods_.front(); }
    // The one that is given the arguments.
    const Signature& called() const { return methods_[style_ == Style::RoundTrip ? 1 : 0]; }
    std::string class_name() const { return is_class() ? first().name : "Solution"; }
    const Wiring& wiring() const { return wiring_; }
    // The laws of its random results; null if it has none.
    const laws::Plan* random_plan() const { return wiring_.random ? &*wiring_.random : nullptr; }

    // The case's value that holds the answer after the call.
    std::optional<std::size_t> changed_parameter() const;
    // Then the answer is as many leading elements of the changed parameter as the method returns.
    bool returns_length() const { return changed_parameter() && first().result.kind != Kind::Void; }

    // The Tuple of a case's values, or Calls whose parts are each method's Tuple.
    Type input_type() const;
    // The type of the answer; for a design class, Calls whose parts are each method's result.
    Type output_type() const;
    // The same two as a program has them, in the types of signatures, with a part for each slot.
    Type program_input() const;
    Type program_output() const;
    // Then a program's inputs and answers have tables of nodes.
    bool has_nodes() const { return program_input().has_nodes() || program_output().has_nodes(); }

    // Whether any method takes or returns this kind.
    bool holds(Kind kind) const {
        return per_method(&Signature::parameters).holds(kind) || per_method(&Signature::result).holds(kind);
    }

    // The Tuples that constraints speak of: the case's, or each method's of a design class.
    std::vector<Type> scopes() const;
    // Whether the right answer needs no reference, as that of a deep copy does not; and what it is.
    bool has_evident_answer() const;
    Value evident_answer(const Value& input) const;

    // Whether the methods take and return the same types, whatever their names.
    bool has_types_of(const Harness& other) const;
    // The same wiring for methods of the same types.
    Harness with_methods(std::vector<Signature> methods) const {
        return {style_, std::move(methods), wiring_};
    }
    // Differs for harnesses that differ.
    std::string key() const;

private:
    Type per_method(Type Signature::* member) const;

    Style style_ = Style::Function;
    std::vector<Signature> methods_;
    Wiring wiring_;
};

// How well a file matches a harness.
enum class Fit : std::uint8_t { None, Name, NameAndTypes };

}  // namespace gridjudge
