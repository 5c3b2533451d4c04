#include "value/kinds/gaps.h"

namespace gridjudge {

std::vector<Cell> read_with_nulls(LiteralScanner& scanner,
                                  const std::function<void(Cell cell, std::size_t offset)>& may_follow) {
    std::vector<Cell> cells;
    if (scanner.accept_null()) return cells;
    scanner.array([&] {
        const std::size_t start = scanner.offset();
        cells.push_back(scanner.accept_null() ? null_cell : int_kind.cells.read(scanner));
        may_follow(cells.back(), start);
    });
    trim_nulls(cells);
    return cells;
}

void write_with_nulls(std::string& out, const Type& /*type*/, const Value& value) {
    write_array(out, value.size(), [&](std::size_t i) { place_kind.cells.write(out, value.cells[i]); });
}

void pack_with_gaps(const Type& /*type*/, const Value& value, wire::Bytes& out) {
    wire::put_count(out, value.size());
    long_kind.cells.pack(value.cells.data(), value.size(), out);
}

void unpack_with_gaps(const Type& /*type*/, wire::Reader& in, Value& value) {
    value.cells.resize(in.count());
    long_kind.cells.unpack(in, value.cells.data(), value.cells.size());
}

Style settled_style(Random& random, Style style) {
    if (style != Style::Any) return style;
    return random.pick({Style::Spread, Style::Spread, Style::Spread, Style::Spread, Style::Ascending,
                        Style::Descending, Style::Equal, Style::Alternating});
}

}  // namespace gridjudge
