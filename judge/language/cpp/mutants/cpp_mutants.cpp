#include "language/cpp/mutants/cpp_mutants.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "language/cpp/cpp_code.h"
#include "language/cpp/diagnostics.h"
#include "language/cpp/mutants/schema.h"

namespace gridjudge::mutation {
namespace {

// More would make a program slow to compile and to run, and fewer are no quicker than on their own.
constexpr std::size_t largest_family = 200;
constexpr std::size_t smallest_family = 3;

Place place_of(const Unit& unit, std::size_t byte) {
    const std::string_view before = std::string_view(unit.text).substr(0, byte);
    Place place{.line = 1};
    std::size_t start = 0;
    for (std::size_t end = before.find('\n'); end != std::string_view::npos; end = before.find('\n', start)) {
        const std::string_view line = before.substr(start, end - start);
        start = end + 1;
        ++place.line;
        const std::size_t marker =
            line.starts_with("#line ") ? line.find(source_marker) : std::string_view::npos;
        if (marker == std::string_view::npos) continue;
        std::from_chars(line.begin() + line.find(' ') + 1, line.end(), place.line);
        std::from_chars(line.begin() + marker + source_marker.size(), line.end(), place.file);
    }
    return place;
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char letter : text) {
        const bool blank = letter == ' ' || letter == '\t' || letter == '\n';
        if (!blank || !line.ends_with(' ')) line += blank ? ' ' : letter;
    }
    return line;
}

class CppMutants : public Mutants {
public:
    CppMutants(Compiler& compiler, std::shared_ptr<const Unit> unit)
        : compiler_(compiler), unit_(std::move(unit)) {}

    std::size_t size() const override { return edits_.size(); }

    Mutation mutation(std::size_t number) const override {
        const Edit& edit = edits_.at(number);
        const std::string_view text = unit_->text;
        const auto [begin, end] = edit.bytes;
        const Place place = place_of(*unit_, begin);
        const std::size_t line_start = text.substr(0, begin).rfind('\n') + 1;
        std::string lead = on_one_line(text.substr(line_start, begin - line_start));
        if (lead.starts_with(' ')) lead.erase(0, 1);
        return {.kind = std::string(edit.kind),
                .file = unit_->files.at(place.file).name,
                .line = place.line,
                .lead = std::move(lead),
                .removed = on_one_line(text.substr(begin, end - begin)),
                .added = edit.text,
                .trail = on_one_line(text.substr(end, text.find('\n', end) - end))};
    }

    std::shared_ptr<const Code> alone(std::size_t number) const override {
        Unit changed = *unit_;
        changed.text = with_edit(unit_->text, {0, unit_->text.size()}, edits_.at(number));
        return std::make_shared<CppCode>(compiler_, Role::Solution, std::move(changed));
    }

    std::vector<MutantFamily> together(const Problem& problem,
                                       const std::vector<std::size_t>& numbers) const override {
        std::vector<std::size_t> chosen = numbers;
        std::erase_if(chosen, [&](std::size_t number) { return !edits_.at(number).site; });
        std::vector<MutantFamily> families;
        add_families(problem, std::move(chosen), families);
        return families;
    }

private:
    // Leaves out the edits that the compiler blames. Where it blames none, each half is tried.
    void add_families(const Problem& problem, std::vector<std::size_t> chosen,
                      std::vector<MutantFamily>& families) const {
        while (chosen.size() >= smallest_family && chosen.size() <= largest_family) {
            const auto schema = std::make_shared<CppCode>(compiler_, Role::Solution,
                                                          schema_of(*unit_, code_, sites_, edits_, chosen));
            const Built built = schema->build(problem, nullptr, {});
            if (built.build) {
                MutantFamily& family = families.emplace_back(MutantFamily{schema});
                for (const std::size_t number : chosen)
                    family.members.push_back(
                        {number, std::make_shared<CppCode>(schema->with_variable(switch_for(number)))});
                return;
            }
            const std::size_t before = chosen.size();
            for (const std::size_t blamed : edits_blamed_by(built.error)) std::erase(chosen, blamed);
            if (chosen.size() == before) break;
        }
        if (chosen.size() < smallest_family) return;
        const auto middle = chosen.begin() + std::ssize(chosen) / 2;
        add_families(problem, {chosen.begin(), middle}, families);
        add_families(problem, {middle, chosen.end()}, families);
    }

    Compiler& compiler_;
    std::shared_ptr<const Unit> unit_;
    Lexemes code_{unit_->text};
    Sites sites_ = find_sites(code_);
    std::vector<Edit> edits_ = find_edits(code_, sites_);
};

}  // namespace
}  // namespace gridjudge::mutation

namespace gridjudge {

std::shared_ptr<const Mutants> mutants_of(Compiler& compiler, std::shared_ptr<const Unit> unit) {
    return std::make_shared<mutation::CppMutants>(compiler, std::move(unit));
}

}  // namespace gridjudge
