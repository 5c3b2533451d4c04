#include "inputs/mutate/argument.h"

#include <algorithm>

namespace gridjudge {
namespace {

constexpr Number widest_record = 4;

Cell nearest_index(const Domain& domain, Number index) {
    return domain.at(static_cast<std::uint64_t>(std::clamp<Number>(index, 0, domain.last())));
}

}  // namespace

Argument::Argument(const Skeleton& skeleton, Value& input, Value& call, std::size_t index, int size)
    : value(call.items[index]),
      model_(skeleton.models()[skeleton.design() ? static_cast<std::size_t>(call.scalar) : 0]),
      call_(call),
      parameter_(model_.scope().inherited + index),
      ranges_(model_.ranges()) {
    const std::span<const Value> own = call.items;
    const std::size_t inherited = model_.scope().inherited;
    const std::size_t rest = type().is_scalar() ? index + 1 : index;
    if ((inherited > 0 && !model_.fix_arguments(input.items[0].items, 0, ranges_)) ||
        !model_.fix_arguments(own.first(index), inherited, ranges_) ||
        !model_.fix_arguments(own.subspan(rest), inherited + rest, ranges_))
        ranges_ = model_.ranges();
    const std::size_t scalars = model_.scalars_of(parameter_);
    Range& range = ranges_[scalars];
    if (model_.unknowns()[scalars].dimension && size < skeleton.max_size())
        range.high = std::max(range.low, std::min<Number>(range.high, size));
}

bool Argument::is_table() const {
    return type().is_grid() && type().leaf().kind != Kind::Char &&
           model_.ranges()[model_.unknown_at(parameter_, 1)].high <= widest_record;
}

bool Argument::is_plain_sequence() const {
    const Kind kind = type().kind;
    return kind == Kind::String || kind == Kind::List || kind == Kind::Vector;
}

std::vector<const Value*> Argument::peers() const {
    std::vector<const Value*> peers;
    const Scope& scope = model_.scope();
    for (std::size_t i = 0; i < call_.items.size(); ++i) {
        if (scope.inherited + i != parameter_ && scope.parameters[scope.inherited + i] == type())
            peers.push_back(&call_.items[i]);
    }
    return peers;
}

Cell shifted(const Domain& domain, Cell cell, Number steps) {
    const auto index = static_cast<Number>(domain.index_from(to_number(domain.kind(), cell)));
    return nearest_index(domain, index + steps * static_cast<Number>(domain.unit()));
}

Cell member_at(const Domain& domain, double share) {
    return nearest_index(domain, static_cast<Number>(domain.last()) * share);
}

}  // namespace gridjudge
