// A vector of scalars is held in `cells`, and any other in `items`.
#include "value/kinds/sequence.h"

namespace gridjudge {
namespace {

// `likely_size` is the length of the row above, if there is one.
Value read_vector(const Type& type, LiteralScanner& scanner, std::size_t likely_size) {
    const Type& element = type.element();
    if (element.kind == Kind::Char && scanner.at_quote()) return string_kind.read(type, scanner, nullptr);
    Value vector;
    if (element.is_scalar()) {
        vector.cells.reserve(likely_size);
        scanner.array([&] { vector.cells.push_back(element.traits().cells.read(scanner)); });
        return vector;
    }
    scanner.array([&] {
        const std::size_t above = vector.items.empty() ? 0 : vector.items.back().size();
        vector.items.push_back(element.kind == Kind::Vector ? read_vector(element, scanner, above)
                                                            : read_literal(element, scanner));
    });
    return vector;
}

}  // namespace

Value read_sequence(const Type& type, LiteralScanner& scanner, const Value*) {
    return read_vector(type, scanner, 0);
}

void write_sequence(std::string& out, const Type& type, const Value& value) {
    const KindTraits& element = type.element().traits();
    if (element.scalar) {
        write_array(out, value.size(), [&](std::size_t i) { element.cells.write(out, value.cells[i]); });
    } else {
        write_array(out, value.size(),
                    [&](std::size_t i) { element.write(out, type.element(), value.items[i]); });
    }
}

void pack_sequence(const Type& type, const Value& value, wire::Bytes& out) {
    const KindTraits& element = type.element().traits();
    wire::put_count(out, value.size());
    if (element.scalar) return element.cells.pack(value.cells.data(), value.cells.size(), out);
    for (const Value& item : value.items) element.pack(type.element(), item, out);
}

void unpack_sequence(const Type& type, wire::Reader& in, Value& value) {
    const KindTraits& element = type.element().traits();
    if (element.scalar) {
        value.cells.resize(in.count());
        element.cells.unpack(in, value.cells.data(), value.cells.size());
    } else {
        value.items.resize(in.count());
        for (Value& item : value.items) element.unpack(type.element(), in, item);
    }
}

constexpr KindTraits vector_kind{
    .spelling = "vector<{}>",
    .form = wire::Form::Ordered,
    .plural = "arrays",
    .sequence = true,
    .reorderable = true,
    .read = read_sequence,
    .write = write_sequence,
    .pack = pack_sequence,
    .unpack = unpack_sequence,
};

constexpr KindTraits graph_kind{
    .spelling = "vector<{}>",
    .form = wire::Form::Ordered,
    .plural = "graphs",
    .sequence = true,
    .linked = true,
    .element = Kind::Int,
    .read = [](const Type& type, LiteralScanner& scanner,
               const Value*) { return scanner.accept_null() ? Value{} : read_vector(type, scanner, 0); },
    .write = write_sequence,
    .pack = pack_sequence,
    .unpack = unpack_sequence,
};

}  // namespace gridjudge
