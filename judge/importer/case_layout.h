// The values that a case lists, set against the parameters of the method.
#pragma once

#include "importer/record.h"
#include "value/wiring.h"

namespace gridjudge::importing {

// A value that no parameter takes is *spare*, until something claims it and gives it a type.
class CaseLayout {
public:
    // Pairs them by name, and then in order. A linked parameter that is listed as an integer is a node.
    CaseLayout(const std::vector<ListedValue>& listed, const Signature& method);

    // The names of the spare values of this form, in order.
    std::vector<std::string> spare(ListedValue::Form form) const;
    void claim(const std::string& name, const Type& type);
    // Lists one more value, after the others.
    void append(const Type& value);

    // The case's name for a parameter; empty if it has none.
    std::string value_of(const std::string& parameter) const;
    // The linked values, with their names in the case.
    std::vector<Type> structures() const;
    // The linked parameters that are listed as integers.
    const std::vector<Type>& nodes() const { return nodes_; }
    // The parameters that nothing is listed for, objects aside.
    const std::vector<Type>& unlisted() const { return unlisted_; }

    // Whether the values are just the parameters, in their order.
    bool is_plain() const;
    bool has_spare() const;
    // Sets `input`, and the `arguments` that only rename.
    void write(WiringKeys& keys) const;

private:
    struct Entry {
        ListedValue listed;
        Type type;              // Void while it is spare
        std::string parameter;  // that is made of it, if any
    };

    std::vector<std::string> parameters_;
    std::vector<Entry> entries_;
    std::vector<Type> nodes_;
    std::vector<Type> unlisted_;
};

// How an example writes a value of this type.
ListedValue::Form listed_form(const Type& type);

}  // namespace gridjudge::importing
