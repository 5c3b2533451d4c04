#include "value/packed.h"

namespace gridjudge {
namespace {

static_assert(null_cell == wire::null_node);

// Calls `use` with a number of the width that the scalar, or the flat sequence's element, has on the wire.
template <class Use>
void with_wire_number(const Type& type, Use use) {
    const Kind kind = type.kind == Kind::Tree ? Kind::Long : type.leaf().kind;
    if (kind == Kind::Bool || kind == Kind::Char) {
        use(std::uint8_t{});
    } else if (kind == Kind::Int) {
        use(std::int32_t{});
    } else {
        use(std::int64_t{});
    }
}

void pack_cells(const Type& type, const Cell* cells, std::size_t count, wire::Bytes& out) {
    with_wire_number(type, [&](auto number) {
        out.resize(out.size() + count * sizeof number);
        char* to = out.data() + out.size() - count * sizeof number;
        for (std::size_t i = 0; i < count; ++i) {
            number = static_cast<decltype(number)>(cells[i]);
            std::memcpy(to + i * sizeof number, &number, sizeof number);
        }
    });
}

void unpack_cells(const Type& type, wire::Reader& in, Cell* cells, std::size_t count) {
    with_wire_number(type, [&](auto number) {
        const char* from = in.take(count * sizeof number);
        for (std::size_t i = 0; i < count; ++i) {
            std::memcpy(&number, from + i * sizeof number, sizeof number);
            cells[i] = number;
        }
    });
    if (type.leaf().kind != Kind::Bool) return;
    for (std::size_t i = 0; i < count; ++i) cells[i] = cells[i] != 0 ? 1 : 0;
}

void require_parents(const std::vector<Cell>& level_order) {
    std::size_t open_places = 1;
    for (const Cell cell : level_order) {
        if (open_places-- == 0) throw wire::Malformed();
        if (cell != null_cell) open_places += 2;
    }
}

}  // namespace

void pack(const Type& type, const Value& value, wire::Bytes& out) {
    if (type.is_scalar()) return pack_cells(type, &value.scalar, 1, out);
    if (type.is_sequence() || type.kind == Kind::Calls) wire::put_count(out, value.size());
    if (type.is_flat()) return pack_cells(type, value.cells.data(), value.cells.size(), out);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
        const Value& item = value.items[i];
        if (type.kind != Kind::Calls) {
            pack(type.kind == Kind::Tuple ? type.parts[i] : type.element(), item, out);
            continue;
        }
        const auto method = static_cast<std::size_t>(item.scalar);
        const Type& part = type.parts[method];
        wire::put_count(out, method);
        if (part.kind != Kind::Void) pack(part, part.kind == Kind::Tuple ? item : item.items[0], out);
    }
}

wire::Bytes pack(const Type& type, const Value& value) {
    wire::Bytes out;
    pack(type, value, out);
    return out;
}

void unpack_call(const Type& calls, wire::Reader& in, bool first, Value& call) {
    const auto method = in.number<wire::Count>();
    if (method >= calls.parts.size() || (method == 0) != first) throw wire::Malformed();
    const Type& part = calls.parts[method];
    call.items.clear();
    call.scalar = method;
    if (part.kind != Kind::Void)
        unpack(part, in, part.kind == Kind::Tuple ? call : call.items.emplace_back());
}

void unpack(const Type& type, wire::Reader& in, Value& value) {
    if (type.is_scalar()) {
        unpack_cells(type, in, &value.scalar, 1);
    } else if (type.is_flat()) {
        value.cells.resize(in.count());
        unpack_cells(type, in, value.cells.data(), value.cells.size());
        if (type.kind == Kind::Tree) require_parents(value.cells);
    } else if (type.kind == Kind::Vector) {
        value.items.resize(in.count());
        for (Value& item : value.items) unpack(type.element(), in, item);
    } else if (type.kind == Kind::Tuple) {
        value.items.resize(type.parts.size());
        for (std::size_t i = 0; i < type.parts.size(); ++i) unpack(type.parts[i], in, value.items[i]);
    } else if (type.kind == Kind::Calls) {
        value.items.resize(in.count());
        if (value.items.empty()) throw wire::Malformed();
        for (std::size_t i = 0; i < value.items.size(); ++i) unpack_call(type, in, i == 0, value.items[i]);
    }
}

void unpack(const Type& type, std::string_view bytes, Value& value) {
    wire::Reader in(bytes);
    unpack(type, in, value);
    if (in.left() != 0) throw wire::Malformed();
}

Value unpack(const Type& type, std::string_view bytes) {
    Value value;
    unpack(type, bytes, value);
    return value;
}

Frames::Frames(wire::Bytes bytes) : bytes_(std::move(bytes)) {
    for (wire::Reader in(bytes_); in.left() > 0; ends_.push_back(bytes_.size() - in.left())) in.frame();
}

void Frames::add(std::string_view packed) {
    wire::put_frame(bytes_, packed);
    ends_.push_back(bytes_.size());
}

void Frames::append(const Frames& other) {
    for (const std::size_t end : other.ends_) ends_.push_back(bytes_.size() + end);
    bytes_ += other.bytes_;
}

}  // namespace gridjudge
