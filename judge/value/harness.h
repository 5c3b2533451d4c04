// How a solution is called, and where its answer is found.
#pragma once

#include <optional>

#include "value/type.h"

namespace gridjudge {

struct Signature {
    std::string name;
    Type result;  // Void for a constructor
    Type parameters{Kind::Tuple};
    std::vector<bool> mutable_reference;  // per parameter: is it a non-const reference?
    bool constructor = false;
};

// As a manifest holds it: "bool f(vector<int>& nums, int k)", or "Counter(int start)" for a constructor.
std::string spelling(const Signature& signature);

class Harness {
public:
    enum class Style : std::uint8_t {
        Function,  // one method of `class Solution`, which returns the answer
        InPlace,   // one method, which leaves the answer in a parameter
        Design,    // a class of its own: a case constructs it and then calls its methods
    };

    Harness() = default;
    static Harness function(Signature method);
    static Harness in_place(Signature method, std::size_t parameter);
    // `methods` begins with the constructor.
    static Harness design(std::vector<Signature> methods);
    // For a method that no manifest describes. If it is void, it works in place on its first non-const
    // reference, else on its first linked argument; with neither, it has no answer.
    static Harness inferred(Signature method);

    Style style() const { return style_; }
    bool is_design() const { return style_ == Style::Design; }
    const std::vector<Signature>& methods() const { return methods_; }
    // The one method, or the constructor.
    const Signature& first() const { return methods_.front(); }
    std::string class_name() const { return is_design() ? first().name : "Solution"; }

    // The parameter that holds the answer after the call.
    std::optional<std::size_t> changed_parameter() const { return changed_; }
    // Then the answer is as many leading elements of the changed parameter as the method returns.
    bool returns_length() const { return changed_ && first().result.kind != Kind::Void; }

    // The Tuple of parameters, or Calls whose parts are each method's Tuple.
    Type input_type() const;
    // The type of the answer; for a design class, Calls whose parts are each method's result.
    Type output_type() const;
    // Whether the methods take and return the same types, whatever their names.
    bool has_types_of(const Harness& other) const;

private:
    Harness(Style style, std::vector<Signature> methods, std::optional<std::size_t> changed = {})
        : style_(style), methods_(std::move(methods)), changed_(changed) {}

    Type per_method(Type Signature::* member) const;

    Style style_ = Style::Function;
    std::vector<Signature> methods_;
    std::optional<std::size_t> changed_;
};

// How well a file matches a harness.
enum class Fit : std::uint8_t { None, Name, NameAndTypes };

}  // namespace gridjudge
