// What the kinds that have gaps share.
#pragma once

#include "value/kinds/sequence.h"
#include "value/kinds/shaping.h"

namespace gridjudge {

// Integers, and null_cell for each null; a lone null is the empty value. `may_follow` is asked of each cell,
// and throws SyntaxError at the offset that it is given.
std::vector<Cell> read_with_nulls(LiteralScanner& scanner,
                                  const std::function<void(Cell cell, std::size_t offset)>& may_follow);
void write_with_nulls(std::string& out, const Type& type, const Value& value);

void pack_with_gaps(const Type& type, const Value& value, wire::Bytes& out);
// Checks nothing but the length.
void unpack_with_gaps(const Type& type, wire::Reader& in, Value& value);

inline void trim_nulls(std::vector<Cell>& cells) {
    while (!cells.empty() && cells.back() == null_cell) cells.pop_back();
}

// `style`, or for Style::Any one of the others, most often Spread.
Style settled_style(Random& random, Style style);

}  // namespace gridjudge
