#include "inputs/alphabet.h"

#include <algorithm>

namespace gridjudge {
namespace {

// Numbers from a wider range are amounts, of which a solution singles out none in the middle.
constexpr std::size_t most_numerals = 12;

// Ascending; none if the parameter's scalars are no symbols.
std::vector<Cell> symbols_of(const Model& model, std::size_t parameter) {
    const Unknown& unknown = model.unknowns()[model.scalars_of(parameter)];
    const Domain domain = model.domain(model.ranges(), parameter);
    const bool letters = unknown.kind == Kind::Char;
    if ((!letters && unknown.kind != Kind::Int) || unknown.related || domain.empty() ||
        (!letters && !model.columns_of(parameter).empty()) || domain.last() + 1 < Alphabet::least_symbols ||
        domain.last() >= (letters ? Alphabet::most_symbols : most_numerals))
        return {};
    std::vector<Cell> symbols(domain.last() + 1);
    for (std::size_t i = 0; i < symbols.size(); ++i) symbols[i] = domain.at(i);
    return symbols;
}

template <class Visit>
void visit_scalars(const Type& type, Value& value, const Visit& visit) {
    if (type.is_scalar()) visit(value.scalar);
    for (Cell& cell : value.cells) visit(cell);
    for (Value& item : value.items) visit_scalars(type.element(), item, visit);
}

}  // namespace

std::optional<Alphabet> Alphabet::of(const Skeleton& skeleton) {
    const Model& model = skeleton.models().front();
    for (std::size_t i = 0; i < model.scope().parameters.size() && !skeleton.design(); ++i) {
        if (model.scope().parameters[i].is_scalar()) continue;
        if (std::vector<Cell> symbols = symbols_of(model, i); !symbols.empty())
            return Alphabet(model, std::move(symbols));
    }
    return std::nullopt;
}

Alphabet::Alphabet(const Model& model, std::vector<Cell> symbols)
    : model_(&model), symbols_(std::move(symbols)) {
    for (std::size_t i = 0; i < model.scope().parameters.size(); ++i) {
        if (symbols_of(model, i) == symbols_) written_in_it_.push_back(i);
    }
}

void Alphabet::for_each_symbol(Value& input, const std::function<void(Cell&, std::size_t)>& visit) const {
    for (const std::size_t i : written_in_it_) {
        visit_scalars(model_->scope().parameters[i], input.items[i], [&](Cell& cell) {
            const auto found = std::ranges::lower_bound(symbols_, cell);
            if (found != symbols_.end() && *found == cell) visit(cell, found - symbols_.begin());
        });
    }
}

Alphabet::Symbols Alphabet::used_in(Value input) const {
    Symbols used;
    for_each_symbol(input, [&](Cell&, std::size_t place) { used.set(place); });
    return used;
}

Value Alphabet::shifted(Value input, std::size_t places) const {
    for_each_symbol(input,
                    [&](Cell& cell, std::size_t place) { cell = symbols_[(place + places) % size()]; });
    return input;
}

Alphabet::Symbols Alphabet::shifted(Symbols symbols, std::size_t places) const {
    Symbols moved;
    for (std::size_t place = 0; place < size(); ++place) moved[(place + places) % size()] = symbols[place];
    return moved;
}

}  // namespace gridjudge
