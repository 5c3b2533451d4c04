#include "rules/calls/keys.h"

#include <algorithm>
#include <unordered_map>

#include "rules/elements.h"

namespace gridjudge {
namespace {

class Keys : public CallState {
public:
    Keys(const Rule& rule, bool present)
        : rule_(rule), type_(rule.left.type), roles_(roles_of(rule)), present_(present) {}

    void record(const Value& call) override {
        if (call.scalar == 0 && rule_.right.is_place()) {
            const Bindings constructor{.own = call.items};
            for (std::string& key : keys_of_y({rule_, constructor})) add(std::move(key));
        }
        if (const Value* removed = Roles::argument_in(roles_.removes, call)) remove(key_of(type_, *removed));
        if (const Value* added = Roles::argument_in(roles_.adds, call)) add(key_of(type_, *added));
    }

    bool allows(const Value& call) const override {
        return positions_.contains(key_of(type_, call.items[roles_.argument])) == present_;
    }

    bool mend(Value& call, Mending& mending, std::optional<std::size_t>) const override {
        if (allows(call)) return true;
        Value& argument = call.items[roles_.argument];
        if (present_) {
            if (!keys_.empty()) set_from_key(type_, mending.random.pick(keys_), argument);
            return !keys_.empty();
        }
        // Small numbers first, so that a key that was removed comes back.
        const Domain domain = mending.domain({});
        for (int attempt = 0; attempt < 24 && !domain.empty(); ++attempt) {
            if (type_.is_scalar()) {
                argument.scalar =
                    draw_small_cell(mending.random, domain, (keys_.size() + 2) << (attempt / 2));
            } else if (!mending.redraw(argument)) {
                return false;
            }
            if (allows(call)) return true;
        }
        return false;
    }

private:
    void add(std::string key) {
        if (positions_.try_emplace(key, keys_.size()).second) keys_.push_back(std::move(key));
    }

    void remove(const std::string& key) {
        const auto found = positions_.find(key);
        if (found == positions_.end()) return;
        positions_[keys_.back()] = found->second;
        std::swap(keys_[found->second], keys_.back());
        keys_.pop_back();
        positions_.erase(found);
    }

    const Rule& rule_;
    const Type& type_;
    const Roles& roles_;
    bool present_;
    std::vector<std::string> keys_;
    std::unordered_map<std::string, std::size_t> positions_;
};

class Greatest : public CallState {
public:
    Greatest(const Rule& rule, bool strictly)
        : kind_(rule.left.type.kind), roles_(roles_of(rule)), strictly_(strictly) {}

    void record(const Value& call) override {
        if (const Value* added = Roles::argument_in(roles_.adds, call))
            greatest_ = std::max(to_number(kind_, added->scalar),
                                 greatest_.value_or(to_number(kind_, added->scalar)));
    }

    bool allows(const Value& call) const override {
        return is_high_enough(call.items[roles_.argument].scalar);
    }

    // A drawn value is replaced even if it is allowed: one great one would leave no room for the rest.
    bool mend(Value& call, Mending& mending, std::optional<std::size_t> calls_left) const override {
        const Domain domain = mending.domain({});
        if (domain.empty() || !is_high_enough(domain.at(domain.last()))) return false;
        std::uint64_t least = greatest_ ? domain.index_from(*greatest_) : 0;
        if (!is_high_enough(domain.at(least))) ++least;
        if (calls_left) least += step(mending, (domain.last() - least) / (*calls_left + 1));
        call.items[roles_.argument].scalar = domain.at(least);
        return true;
    }

private:
    bool is_high_enough(Cell cell) const {
        const Number number = to_number(kind_, cell);
        return !greatest_ || number > *greatest_ || (!strictly_ && number == *greatest_);
    }

    // Mostly small, since what happens close together is what goes wrong; but of every scale.
    static std::uint64_t step(const Mending& mending, std::uint64_t most) {
        Random& random = mending.random;
        if (mending.manner.style == Style::Equal || !mending.manner.shape.empty()) return 0;
        const std::uint64_t scale =
            random.one_in(2) ? 2 : std::uint64_t{1} << random.below(std::bit_width(most | 1));
        return random.between<std::uint64_t>(0, std::min(most, scale));
    }

    Kind kind_;
    const Roles& roles_;
    bool strictly_;
    std::optional<Number> greatest_;
};

}  // namespace

std::unique_ptr<CallState> follow_keys(const Rule& rule, bool present) {
    return std::make_unique<Keys>(rule, present);
}

std::unique_ptr<CallState> follow_greatest(const Rule& rule, bool strictly) {
    return std::make_unique<Greatest>(rule, strictly);
}

void read_rising(ExpressionReader& in, Rule& rule) {
    read_roles(in, rule, {.removers = false, .adds_itself = true});
    in.require_number(rule.left);
}

}  // namespace gridjudge
