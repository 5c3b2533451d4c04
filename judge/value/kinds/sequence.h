// Vector's ways, which other kinds build on.
#pragma once

#include "value/literal.h"
#include "value/packed.h"

namespace gridjudge {

Value read_sequence(const Type& type, LiteralScanner& scanner, const Value* input);
void write_sequence(std::string& out, const Type& type, const Value& value);
void pack_sequence(const Type& type, const Value& value, wire::Bytes& out);
void unpack_sequence(const Type& type, wire::Reader& in, Value& value);

template <class Element>
void write_array(std::string& out, std::size_t size, const Element& element) {
    out += '[';
    for (std::size_t i = 0; i < size; ++i) {
        if (i != 0) out += ',';
        element(i);
    }
    out += ']';
}

}  // namespace gridjudge
