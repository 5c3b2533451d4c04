#include "inputs/suggested/workshop.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/hash.h"
#include "inputs/draw/repair.h"

namespace gridjudge::suggested {
namespace {

constexpr double cost_of_any_input = 20;

void add_parts(const Site& site, const Type& type, Value& value, std::vector<Part>& parts) {
    if (type.is_scalar() || type.is_flat()) return parts.push_back({&site, &value});
    for (Value& item : value.items) add_parts(site, type.element(), item, parts);
}

}  // namespace

bool Site::holds_integers() const {
    return domain.kind() == Kind::Int || domain.kind() == Kind::Unsigned || domain.kind() == Kind::Long;
}

bool Site::has_plain_rows() const {
    const Type* row = type;
    while (row->is_sequence() && !row->is_flat()) row = &row->element();
    return row->is_flat() && !row->traits().has_gaps && row->traits().shaping == nullptr;
}

std::optional<Cell> Site::cell_for(Number number) const {
    if (domain.empty()) return std::nullopt;
    const Cell cell = domain.at(domain.index_from(number));
    return to_number(domain.kind(), cell) == number ? std::optional(cell) : std::nullopt;
}

Workshop::Workshop(const InputSpace& space, const SuggestionTerms& terms)
    : space_(space), size_(terms.size), effort_(terms.effort), random_(terms.seed) {
    for (std::size_t method = 0; method < skeleton().models().size(); ++method) {
        const Model& model = skeleton().models()[method];
        const Scope& scope = model.scope();
        for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i) {
            const Type& parameter = scope.parameters[i];
            sites_.push_back({method, i - scope.inherited, &parameter, model.domain(model.ranges(), i),
                              parameter.is_scalar() ? Range{} : model.ranges()[model.scalars_of(i) - 1]});
        }
    }
}

std::vector<Part> Workshop::parts_of(Value& input) const {
    std::vector<Part> parts;
    const auto add_call = [&](Value& call) {
        for (const Site& site : sites_) {
            if (!skeleton().design() || std::cmp_equal(site.method, call.scalar))
                add_parts(site, *site.type, call.items[site.index], parts);
        }
    };
    if (skeleton().design()) {
        std::ranges::for_each(input.items, add_call);
    } else {
        add_call(input);
    }
    return parts;
}

std::vector<Value> Workshop::draw(int size, std::size_t count) {
    const std::vector<Generator>& generators = space_.generators();
    const auto generator = std::ranges::find(generators, GeneratorKind::Random, &Generator::kind);
    if (generator == generators.end()) return {};
    const Frames drawn = space_.draw(*generator, random_.bits(), 0, count, std::min(size, size_));
    std::vector<Value> inputs(drawn.size());
    for (std::size_t i = 0; i < drawn.size(); ++i) unpack(type(), drawn[i], inputs[i]);
    return inputs;
}

// An argument with a low limit may well be the length of a loop.
double Workshop::cost_of_arguments(Value& input) const {
    double cost = 0;
    for (const auto& [site, value] : parts_of(input)) {
        if (site->type->is_scalar() && site->holds_integers() && site->domain.last() <= 10'000'000)
            cost = std::max(cost, std::abs(static_cast<double>(value->scalar)) / 16);
    }
    return cost;
}

bool Workshop::offer(Value input) {
    const auto elements = static_cast<double>(element_count(type(), input));
    spend(cost_of_any_input + elements * (skeleton().design() ? 4 : 1));
    if (space_.constraints().check(input)) {
        spend(3 * (cost_of_any_input + elements));
        restore_preconditions(skeleton(), random_, input);
        if (space_.constraints().check(input)) return false;
    }
    // Numbers that measure nothing leave an input at size 1, and a fixed length may be above any size.
    if (size_ < space_.max_size() && skeleton().size_of(input) > size_) return false;
    const wire::Bytes packed = pack(type(), input);
    if (!known_.insert(hash_of(packed)).second) return false;
    spend(cost_of_arguments(input));
    kept_.add(packed);
    return true;
}

std::size_t Workshop::suggest(std::string reason) {
    const Frames kept = std::exchange(kept_, {});
    if (kept.empty()) return 0;
    const std::vector<bool> admitted = space_.admits(kept);
    Frames inputs;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (admitted[i]) inputs.add(kept[i]);
    }
    const std::size_t count = inputs.size();
    if (count > 0) suggestions.push_back({std::move(reason), std::move(inputs)});
    return count;
}

}  // namespace gridjudge::suggested
