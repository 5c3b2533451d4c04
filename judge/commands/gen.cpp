#include "commands/gen.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

namespace gridjudge {
namespace {

// A Bloom filter of 16 MiB. It may take a new input for an old one, which only costs drawing another; at ten
// million inputs that happens to one in two hundred.
class SeenInputs {
public:
    bool contains(std::string_view input) const {
        return std::ranges::all_of(bits_of(input), [&](std::size_t bit) { return bits_[bit]; });
    }
    void add(std::string_view input) {
        for (const std::size_t bit : bits_of(input)) bits_[bit] = true;
    }

private:
    std::array<std::size_t, 4> bits_of(std::string_view input) const {
        Random random(hash_of(input));
        std::array<std::size_t, 4> bits{};
        for (std::size_t& bit : bits) bit = random.below(bits_.size());
        return bits;
    }

    std::vector<bool> bits_ = std::vector<bool>(std::size_t{1} << 27);
};

// Rounds without a new case after which sizes grow, the balance is given up, and the search is.
constexpr int rounds_before_growing = 2;
constexpr int rounds_before_unbalanced = 60;
constexpr int rounds_before_giving_up = 90;

Batch draw_tests(const GeneratedCases& generated, const std::vector<Generator>& generators,
                 std::uint64_t round, int fruitless, std::uint64_t wanted) {
    const bool sized = generated.settings().size.has_value();
    std::vector<int> sizes = sized ? std::vector{generated.size()} : std::vector{4, 6, 8, 12, 20};
    // A few numbers are as easy to read at any size.
    if (!sized && generated.has_only_scalars())
        sizes = {20, 1000, generated.size() / 30 + 1, generated.size()};
    Batch batch;
    for (int size : sizes) {
        if (!sized && fruitless >= rounds_before_growing)
            size <<= std::min(fruitless / rounds_before_growing, 24);
        size = std::min(size, generated.size());
        const double count =
            std::clamp((sized ? 2e6 : 1e5) / generated.elements_at(size), sized ? 8.0 : 1.0,
                       size > 1000 ? std::clamp(2.0 * static_cast<double>(wanted), 8.0, 200.0) : 200.0);
        generated.add_draw(generators, {size, static_cast<std::size_t>(count)}, round, sized && size > 100,
                           batch);
    }
    generated.order_by_cost(batch);
    return batch;
}

}  // namespace

void make_tests(const PreparedProblem& prepared, std::uint64_t count, Progress& progress,
                const TakeTest& take) {
    const Problem& problem = prepared.problem();
    const GeneratedCases& generated = prepared.generated();
    const bool has_answers = prepared.oracle().has_answers();
    const std::vector<Generator> generators = generated.drawing_generators();
    const std::unique_ptr<Answerer> answerer = prepared.oracle().answerer();
    SeenInputs seen;
    bool balance = problem.output.kind == Kind::Bool && has_answers;
    std::array<std::uint64_t, 2> answers{};
    std::uint64_t made = 0;
    Value input;
    int fruitless = 0;
    for (std::uint64_t round = 0; made < count; ++round) {
        Batch batch = draw_tests(generated, generators, round, fruitless, count);
        answerer->renew(Answerer::usual_seconds_per_size);
        batch.expected = answerer->answer(batch, {});
        std::vector<std::size_t> order(batch.size());
        std::iota(order.begin(), order.end(), 0);
        Random(generated.settings().seed, round).shuffle(order);
        const std::uint64_t before = made;
        for (const std::size_t i : order) {
            const std::string_view answer = batch.expected[i];
            if (made == count || (answer.empty() && has_answers) || seen.contains(batch.inputs[i])) continue;
            if (balance) {
                const std::size_t which = answer[0] != 0 ? 1 : 0;
                if (answers.at(which) > answers.at(1 - which) * 3 / 2) continue;
                ++answers.at(which);
            }
            seen.add(batch.inputs[i]);
            unpack(problem.input, batch.inputs[i], input);
            const Value output = answer.empty() ? Value{} : unpack(problem.output, answer);
            take(input, answer.empty() ? nullptr : &output, batch.origin(i).text());
            ++made;
        }
        progress.status(fmt::format("{} of {}", with_commas(made), counted(count, "case")));
        fruitless = made == before ? fruitless + 1 : 0;
        // One generator may well give one answer only, and the user asked for that one.
        if (balance && fruitless >= (generators.size() == 1 ? 3 : rounds_before_unbalanced)) {
            progress.notice(
                fmt::format("the answer {} is too rare among these inputs to keep the two balanced",
                            answers[0] > answers[1]));
            balance = false;
        }
        if (fruitless < rounds_before_giving_up) continue;
        if (made == 0) generated.fail_for_lack_of_inputs();
        throw Error("found only {} for {}, not {}; lower --count{}", counted(made, "different input"),
                    problem.slug, with_commas(count), generated.settings().size ? " or raise --size" : "");
    }
}

}  // namespace gridjudge
