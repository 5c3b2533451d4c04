#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "importer/bullet.h"
#include "importer/phrasing.h"

namespace gridjudge::importing {
namespace {

using MethodList = std::vector<std::size_t>;

class CallReader {
public:
    CallReader(const std::string& claim, const Setting& setting)
        : claim_(claim),
          setting_(setting),
          vocabulary_(setting.vocabulary),
          methods_(setting.draft.problem.harness.methods()) {}

    Readings read() const {
        if (repeats_law()) return Readings(1);
        for (const auto reader : {&CallReader::limit, &CallReader::nonempty, &CallReader::rising,
                                  &CallReader::fresh, &CallReader::added, &CallReader::scoped}) {
            if (MaybeReading reading = (this->*reader)()) return {*reading};
        }
        return {};
    }

private:
    MethodList methods_where(const auto& test) const {
        MethodList found;
        for (std::size_t i = 1; i < methods_.size(); ++i) {
            if (test(methods_[i])) found.push_back(i);
        }
        return found;
    }

    MethodList named_in(std::string_view text) const {
        return methods_where([&](const Signature& method) {
            return Pattern("(?-i)\\b" + method.name + "\\b").found_in(text);
        });
    }

    // The methods that the claim names and that take the parameter, or else all that take it.
    MethodList taking(const std::string& parameter) const {
        const MethodList all = methods_where([&](const Signature& method) {
            return std::ranges::count(method.parameters.parts, parameter, &Type::name) > 0;
        });
        MethodList named;
        std::ranges::set_intersection(all, named_in(claim_), std::back_inserter(named));
        return named.empty() ? all : named;
    }

    std::string spelt(const MethodList& list) const {
        std::vector<std::string> names;
        for (const std::size_t method : list) names.push_back(methods_[method].name);
        return names.size() == 1 ? names[0] : fmt::format("{{{}}}", fmt::join(names, ", "));
    }

    // "(push, pop)" without the brackets; empty if nothing adds.
    std::string adders_and_removers(bool by_key = false) const {
        const MethodList adders = methods_where(adds);
        const MethodList removers = methods_where([&](const Signature& method) {
            return removes(method) && (!by_key || !method.parameters.parts.empty());
        });
        return adders.empty() ? "" : spelt(adders) + (removers.empty() ? "" : ", " + spelt(removers));
    }

    static bool adds(const Signature& method) {
        static const Pattern verb(
            "(push|add|insert|enqueue|put|append|offer|update|record|create|post).*|inc");
        return verb.match(method.name) && !method.parameters.parts.empty();
    }

    static bool removes(const Signature& method) {
        static const Pattern verb("(pop|remove|delete|dequeue|poll|erase|take|extract).*|dec");
        return verb.match(method.name);
    }

    // The one parameter of a method that the words name or describe.
    std::string parameter_in(std::string_view text) const {
        if (!taking(std::string(text)).empty()) return std::string(text);
        const std::optional<Subject> subject = thing_described(text, vocabulary_);
        if (subject && !taking(subject->place).empty()) return subject->place;
        for (const Type& parameter : vocabulary_.parameters()) {
            if (parameter.name.size() == 1 && parameter.name != "a" &&
                Pattern("\\b" + parameter.name + "\\b").found_in(text))
                return parameter.name;
        }
        return "";
    }

    // That a random method has something to draw from, which its law ensures.
    bool repeats_law() const {
        static const Pattern something(
            R"(\bat least (one|1) (free |unused )?(element|item|value|number|cell)\b|\b(non-?|not )empty\b)");
        const MethodList named = named_in(claim_);
        const auto& laws = setting_.draft.problem.harness.wiring().keys.random;
        return named.size() == 1 && laws.contains(methods_[named[0]].name) && something.found_in(claim_) &&
               !contains(claim_, " and ");
    }

    MaybeReading limit() const {
        static const Pattern at_most(
            R"((?:there is )?(?:at most|no more than|up to) ([\d^* ]+) (?:total )?(?:calls|)"
            R"(operations)\b[^<>]*)");
        std::string count;
        return at_most.match(claim_, &count) ? MaybeReading({{"calls <= " + count}}) : std::nullopt;
    }

    MaybeReading nonempty() const {
        static const Pattern balance(
            R"(.*number of calls to (\w+) does not exceed the number of calls to (\w+))");
        static const Pattern filled(
            R"(non-?empty|not empty|not called (on an|when the \w+ is) empty|at least (one|1) (element|)"
            R"(number|item|value))"
            R"(|calls? (to|of) .* is valid$|非空|不为空|至少(有|存在)一个元素)");
        if (std::string taker, giver; balance.match(claim_, &taker, &giver))
            return Reading{{fmt::format("nonempty({}, {})", giver, taker)}, true, named_in(taker)};
        static const Pattern after(
            R"((.*) is (?:only called|called only) after (?:at least one call to )?(\w+)(?: (?:has been|)"
            R"(is) called(?: at least once)?)?)");
        if (std::string takers, giver; after.match(claim_, &takers, &giver) && !named_in(takers).empty())
            return Reading{{fmt::format("nonempty({})", giver)}, true, named_in(takers)};
        MethodList callers = named_in(claim_);
        std::erase_if(callers, [&](std::size_t method) { return adds(methods_[method]); });
        // A count of calls is no size if a removal may miss, or an addition repeat.
        const auto by_key = [](const Signature& method) {
            return removes(method) && !method.parameters.parts.empty();
        };
        const bool takes_key = std::ranges::any_of(callers, [&](std::size_t method) {
            return contains(claim_, "valid") && !methods_[method].parameters.parts.empty();
        });
        if (!filled.found_in(claim_) || callers.empty() || adders_and_removers().empty() || takes_key ||
            !methods_where(by_key).empty()) {
            return std::nullopt;
        }
        return Reading{{fmt::format("nonempty({})", adders_and_removers())}, true, callers};
    }

    MaybeReading rising() const {
        static const Pattern strict(R"(strictly (increasing|larger|greater)|严格递增)");
        static const Pattern weak(
            R"(non-?decreasing|monotonically increasing|chronological|increasing order|非递减)");
        const std::string parameter = parameter_in(claim_);
        const bool rises = strict.found_in(claim_);
        if (parameter.empty() || (!rises && !weak.found_in(claim_))) return std::nullopt;
        const MethodList callers = taking(parameter);
        if (callers.empty() || vocabulary_.type_of(parameter).is_sequence()) return std::nullopt;
        return Reading{{fmt::format("{}({}{})", rises ? "rises" : "never_falls", parameter,
                                    callers.size() > 1 ? ", " + spelt(callers) : "")},
                       true,
                       callers};
    }

    MaybeReading fresh() const {
        static const Pattern differs(R"(\b(unique|distinct)\b|唯一|互不相同)");
        static const Pattern two_things(R"(\band\b|\bpairs?\b)");
        if (!differs.found_in(claim_) || two_things.found_in(claim_)) return std::nullopt;
        std::string parameter = parameter_in(claim_);
        // "A unique id" may be short for the only name that starts so.
        for (const Type& candidate : vocabulary_.parameters()) {
            if (parameter.empty() && candidate.name.starts_with("id") && contains(ascii_lower(claim_), " id"))
                parameter = candidate.name;
        }
        MethodList callers = taking(parameter);
        if (callers.size() > 1)
            std::erase_if(callers, [&](std::size_t method) { return !adds(methods_[method]); });
        if (callers.size() != 1 || vocabulary_.type_of(parameter).kind == Kind::Vector) return std::nullopt;
        return Reading{{fmt::format("fresh({})", parameter)}, true, callers};
    }

    MaybeReading added() const {
        static const Pattern known(
            R"((?:(?:for|in|on) (?:(?:each|every|any|all) calls? (?:to|of) )?\w+, )?(.+?) (?:(?:is|was|has been) (?:already |previously )?(?:added|inserted|)"
            R"(present)|exists?|is (?:in|the name of|a type of))\b.*)");
        static const Pattern denial(R"(\b(not|no|if|range)\b)");
        std::string words;
        if (!known.match(claim_, &words) || denial.found_in(claim_)) return std::nullopt;
        const std::string parameter = parameter_in(words);
        MethodList callers = taking(parameter);
        if (callers.empty()) return std::nullopt;
        for (const Type& list : methods_[0].parameters.parts) {
            if (list.name == parameter + "s" && list.element() == vocabulary_.type_of(parameter))
                return Reading{{fmt::format("occurs({}, {})", parameter, list.name)}, true, callers};
        }
        std::erase_if(callers, [&](std::size_t method) { return adds(methods_[method]); });
        const bool removes_unnamed = adders_and_removers(true) != adders_and_removers();
        if (callers.empty() || adders_and_removers().empty() || removes_unnamed) return std::nullopt;
        return Reading{{fmt::format("added({}, {})", parameter, adders_and_removers())}, true, callers};
    }

    // "`word` in `search` consists of ..."
    MaybeReading scoped() const {
        static const Pattern scope(R"((\w+) (?:in|of|for) (\w+(?:(?:,| and|, and) \w+)*) (.*))");
        static const Pattern last(R"((.*) (?:for|in) (?:calls to )?(\w+)(?: queries| calls)?)");
        std::string parameter, names, rest;
        if (last.match(claim_, &rest, &names) && !named_in(names).empty()) {
            Readings readings = read_string_claim(rest, setting_);
            for (Reading& reading : readings) reading.methods = named_in(names);
            if (!readings.empty()) return readings.back();
        }
        if (!scope.match(claim_, &parameter, &names, &rest) || named_in(names).empty()) return std::nullopt;
        Reading reading = read_bullet({fmt::format("`{}` {}", parameter, rest)}, vocabulary_);
        reading.methods = named_in(names);
        return reading.complete ? MaybeReading(reading) : std::nullopt;
    }

    const std::string& claim_;
    const Setting& setting_;
    const Vocabulary& vocabulary_;
    const std::vector<Signature>& methods_;
};

}  // namespace

Readings read_call_claim(const std::string& claim, const Setting& setting) {
    return setting.draft.problem.harness.is_design() ? CallReader(claim, setting).read() : Readings{};
}

}  // namespace gridjudge::importing
