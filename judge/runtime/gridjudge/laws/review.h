// Holding a packed answer to the laws of a plan, in the judge and in a reproduction alike. The outcome
// depends on the input and the answer alone.
#pragma once

#include "gridjudge/laws/held.h"
#include "gridjudge/laws/new_cell.h"
#include "gridjudge/laws/plan.h"
#include "gridjudge/laws/points.h"
#include "gridjudge/laws/shuffle.h"

namespace gridjudge::laws {

inline std::unique_ptr<Law> make_law(LawKind kind, Setting setting) {
    switch (kind) {
        case LawKind::Element: return std::make_unique<Element>(std::move(setting));
        case LawKind::IndexOf: return std::make_unique<IndexOf>(std::move(setting));
        case LawKind::ByWeight: return std::make_unique<ByWeight>(std::move(setting));
        case LawKind::InRange: return std::make_unique<InRange>(std::move(setting));
        case LawKind::Shuffle: return std::make_unique<Shuffle>(std::move(setting));
        case LawKind::Held: return std::make_unique<Held>(std::move(setting));
        case LawKind::NewCell: return std::make_unique<NewCell>(std::move(setting));
        case LawKind::PointInBoxes: return std::make_unique<PointInBoxes>(std::move(setting));
        case LawKind::PointInDisc: break;
    }
    return std::make_unique<PointInDisc>(std::move(setting));
}

// Goes through the calls of one input. A method has a law for each list of arguments that it is called with.
class CallWalk {
public:
    CallWalk(const Plan& plan, std::string_view input) : plan_(plan), in_(input) {
        if (!plan.repeats) calls_ = in_.count() - 1;
        read_call(0);
        if (plan.repeats)
            calls_ = static_cast<std::size_t>(std::max<std::int64_t>(arguments_[*plan.repeats].number, 0));
        constructed_ = std::move(arguments_);
        shared_.resize(plan.methods.size());
        for (std::size_t method = 0; method < plan.methods.size(); ++method) {
            for (const Operand& operand : plan.methods[method].operands)
                shared_[method].push_back(operand.source == Operand::Source::Call ? nullptr
                                                                                  : value_of(operand));
        }
    }

    // After the constructor.
    std::size_t calls() const { return calls_; }
    std::size_t method() const { return method_; }
    // The latest call, as in "pick(3)".
    std::string call_text() const {
        std::string text;
        for (std::size_t i = 0; i < arguments_.size(); ++i)
            text += (i == 0 ? "" : ", ") + show_datum({plan_.methods[method_].parameters[i]}, arguments_[i]);
        return plan_.methods[method_].name + "(" + text + ")";
    }

    // Moves to the next call, and gives its law; null if its result is not random.
    Law* next() {
        const std::string_view packed = read_call(1);
        for (std::size_t other = 1; other < plan_.methods.size(); ++other) {
            const std::vector<Operand>& operands = plan_.methods[other].operands;
            for (std::size_t i = 0; i < operands.size(); ++i) {
                if (operands[i].source == Operand::Source::Method && operands[i].index == method_)
                    law_of(other, "").law->note(i, arguments_.empty() ? Datum{} : arguments_[0]);
            }
        }
        if (!plan_.methods[method_].law) return nullptr;
        const bool varies =
            std::find(shared_[method_].begin(), shared_[method_].end(), nullptr) != shared_[method_].end();
        Followed& followed = law_of(method_, varies ? packed : "");
        if (followed.name.empty()) followed.name = varies ? call_text() : plan_.methods[method_].name + "()";
        ++followed.draws;
        return followed.law.get();
    }

    // A tally may stop after any number of draws, so each number has its share of the risk.
    Skew skew(Risk risk) const {
        const auto has_enough = [](const auto& entry) { return entry.second.draws >= fewest_draws; };
        risk = risk.among(static_cast<std::size_t>(std::count_if(laws_.begin(), laws_.end(), has_enough)));
        for (const auto& entry : laws_) {
            const Followed& followed = entry.second;
            if (const Skew skew = has_enough(entry) ? followed.law->skew(risk.among(followed.draws)) : Skew())
                return followed.name + " is skewed: " + *skew;
        }
        return std::nullopt;
    }

private:
    struct Followed {
        std::unique_ptr<Law> law;
        std::string name;
        std::size_t draws = 0;
    };

    // Gives the packed arguments. A repeated method's calls are not in the input.
    std::string_view read_call(std::size_t if_repeated) {
        method_ = plan_.repeats ? if_repeated : in_.number<wire::Count>();
        const std::vector<std::string>& parameters = plan_.methods.at(method_).parameters;
        const char* start = in_.take(0);
        arguments_.resize(parameters.size());
        for (std::size_t i = 0; i < parameters.size(); ++i) read_datum({parameters[i]}, in_, arguments_[i]);
        return {start, in_.take(0)};
    }

    std::shared_ptr<const Given> value_of(const Operand& operand) const {
        Datum value;
        if (operand.source == Operand::Source::Constructor) value = constructed_[operand.index];
        if (operand.source == Operand::Source::Call) value = arguments_[operand.index];
        value.number = static_cast<std::int64_t>(static_cast<std::uint64_t>(value.number) +
                                                 static_cast<std::uint64_t>(operand.added));
        return std::make_shared<Given>(operand.text, std::move(value));
    }

    Followed& law_of(std::size_t method, std::string_view arguments) {
        Followed& followed = laws_[{method, arguments}];
        const Method& declared = plan_.methods[method];
        if (followed.law || !declared.law) return followed;
        Setting setting{shared_[method], {declared.result}};
        for (std::size_t i = 0; i < setting.operands.size(); ++i) {
            if (!setting.operands[i]) setting.operands[i] = value_of(declared.operands[i]);
        }
        followed.law = make_law(*declared.law, std::move(setting));
        return followed;
    }

    const Plan& plan_;
    wire::Reader in_;
    std::size_t calls_ = 0;
    std::size_t method_ = 0;
    std::vector<Datum> arguments_;
    std::vector<Datum> constructed_;
    std::vector<std::vector<std::shared_ptr<const Given>>>
        shared_;  // each method's operands, but a call's own
    std::map<std::pair<std::size_t, std::string_view>, Followed> laws_;
};

struct Review {
    wire::Bytes right;                   // an answer whose random results are all legal
    std::optional<Objection> objection;  // the first illegal result, or else a skew
};

// The results of a packed answer, one by one.
class Results {
public:
    Results(const Plan& plan, std::string_view answer, std::size_t calls)
        : in_(answer), is_given_(!answer.empty()), names_methods_(!plan.repeats) {
        if (!is_given_) return;
        if (in_.count() != calls + (names_methods_ ? 1 : 0)) throw wire::Malformed();
        if (names_methods_) in_.number<wire::Count>();
    }

    // Reads `latest`, and gives its bytes; nothing if there is no answer.
    std::optional<std::string_view> next(std::size_t method, wire::Layout layout) {
        if (!is_given_) return std::nullopt;
        if (names_methods_ && in_.number<wire::Count>() != method) throw wire::Malformed();
        const char* start = in_.take(0);
        read_datum(layout, in_, latest);
        return std::string_view(start, in_.take(0));
    }

    Datum latest;

private:
    wire::Reader in_;
    bool is_given_;
    bool names_methods_;
};

// Holds `actual` to the laws. The review's right answer has the random results of `actual` where they are
// legal, and else draws of its own; it has the other results of `expected`, or else of `actual`. Either may
// be empty, and both if all other methods are void. Throws wire::Malformed.
inline Review review(const Plan& plan, std::string_view input, std::string_view expected,
                     std::string_view actual, Risk risk = Risk()) {
    CallWalk walk(plan, input);
    Results written(plan, expected, walk.calls());
    Results drawn(plan, actual, walk.calls());
    std::uint64_t seed = 0;
    for (const char byte : input) seed = seed * 257 + static_cast<unsigned char>(byte);
    shapes::Random random(seed, 0);
    Review found;
    wire::put_count(found.right, walk.calls() + (plan.repeats ? 0 : 1));
    if (!plan.repeats) wire::put_count(found.right, 0);
    for (std::size_t call = 1; call <= walk.calls(); ++call) {
        Law* law = walk.next();
        const wire::Layout layout{plan.methods[walk.method()].result};
        const std::optional<std::string_view> wanted = written.next(walk.method(), layout);
        const std::optional<std::string_view> got = drawn.next(walk.method(), layout);
        if (!plan.repeats) wire::put_count(found.right, walk.method());
        if (law == nullptr) {
            found.right += wanted.value_or(got.value_or(""));
            continue;
        }
        const bool binds = law->has_result();
        const std::optional<std::string> why = got && binds ? law->take(drawn.latest) : std::nullopt;
        if (got && !why) {
            found.right += *got;
            continue;
        }
        if (why && !found.objection)
            found.objection = {
                call, walk.call_text() + " returned " + show_datum(layout, drawn.latest) + ", " + *why};
        const Datum own = binds ? law->sample(random) : Datum{};
        if (binds) law->take(own);
        write_datum(layout, own, found.right);
    }
    if (found.objection || actual.empty()) return found;
    if (const Skew skew = walk.skew(risk)) found.objection = {std::nullopt, *skew};
    return found;
}

}  // namespace gridjudge::laws
