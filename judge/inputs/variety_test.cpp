// Inputs that obey the rules are not enough: those on which solutions go wrong must be among them.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "inputs/input_space.h"
#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

using Arguments = std::vector<Value>;
using Feature = std::function<bool(const Arguments&)>;

// The inputs of a problem whose examples all have rows of one length.
class Sampler {
public:
    Sampler(const char* signature, const char* rules) : problem_(problem_with_rules(signature, rules)) {
        for (const Assumption& assumption : space_.assumptions()) ADD_FAILURE() << assumption.text;
    }

    std::vector<Arguments> drawn(int size) const { return unpacked(space_.draw({"default"}, 1, 0, 400, size)); }

    std::vector<Arguments> worst() const {
        Frames all;
        for (const Generator& generator : space_.generators()) {
            if (generator.kind == GeneratorKind::WorstCase)
                all.append(space_.draw(generator, 1, 0, generator.large_draws, space_.max_size()));
        }
        return unpacked(all);
    }

    std::set<std::string> enumerated() const {
        std::set<std::string> texts;
        for (const Enumeration& some :
             space_.enumerate({"small", GeneratorKind::Enumeration}, space_.max_size())) {
            for (std::size_t i = 0; i < some.inputs.size(); ++i) texts.insert(text_of(some.inputs[i]));
        }
        return texts;
    }

    // From the last of the inputs of this size that have the feature, and by steps alone.
    Arguments shrunk(int size, const Feature& fails) const {
        Value start;
        for (const Arguments& input : drawn(size)) {
            if (fails(input) && element_count(problem_.input, {.items = input}) >=
                                    (start.items.empty() ? 0 : element_count(problem_.input, start)))
                start.items = input;
        }
        if (start.items.empty()) throw std::logic_error("no drawn input has the feature");
        const auto first_failing = [&](const Frames& candidates) -> std::optional<std::size_t> {
            const std::vector<Arguments> inputs = unpacked(candidates);
            const auto found = std::ranges::find_if(inputs, fails);
            return found == inputs.end() ? std::nullopt : std::optional<std::size_t>(found - inputs.begin());
        };
        const wire::Bytes least = space_.shrink(pack(problem_.input, start), first_failing, {.seconds = 30});
        return unpack(problem_.input, least).items;
    }

private:
    std::string text_of(std::string_view input) const {
        std::string text = format_literal(problem_.input, unpack(problem_.input, input));
        std::erase(text, ' ');
        return text;
    }

    std::vector<Arguments> unpacked(const Frames& inputs) const {
        std::vector<Arguments> all;
        all.reserve(inputs.size());
        for (std::size_t i = 0; i < inputs.size(); ++i) all.push_back(unpack(problem_.input, inputs[i]).items);
        return all;
    }

    Problem problem_;
    InputSpace space_{problem_, problem_.constraints, default_ranges(problem_, "", true), {}};
};

std::ptrdiff_t how_often(const std::vector<Arguments>& inputs, const Feature& feature) {
    return std::ranges::count_if(inputs, feature);
}

TEST(Variety, AdjacencyListsRangeFromNoNodeToLongUnevenRows) {
    const Sampler graphs("int f(vector<vector<int>>& g)",
                         "0 <= g.length <= 100; connected(g, adjacency, 1); no_loops(g, adjacency, 1); "
                         "no_repeated_edges(g, adjacency, 1)");
    EXPECT_THAT(graphs.enumerated(), testing::IsSupersetOf({"[[]]", "[[[]]]", "[[[2],[1,3],[2]]]"}));
    for (const std::size_t nodes : {0, 1})
        EXPECT_GE(how_often(graphs.drawn(5), [&](auto& in) { return in[0].size() == nodes; }), 20);
    const auto is_star = [](auto& in) { return in[0].items[0].size() == 99 && in[0].items[1].size() == 1; };
    EXPECT_GE(how_often(graphs.worst(), is_star), 1);
    const auto has_fork = [](auto& in) {
        return std::ranges::any_of(in[0].items, [](const Value& row) { return row.size() >= 3; });
    };
    EXPECT_EQ(graphs.shrunk(40, has_fork)[0].size(), 4U);
}

TEST(Variety, ListsJoinAnywhereOrNotAtAll) {
    const Sampler lists("int f(int v, ListNode* a, ListNode* b, int i, int j)",
                        "1 <= a.length, b.length <= 3000; 1 <= a[*], b[*] <= 10^5; joined(a, i, b, j, v)");
    const Feature alike_before = [](auto& in) {
        return in[0].scalar != 0 && in[3].scalar > 0 && in[4].scalar > 0 &&
               in[1].cells[in[3].scalar - 1] == in[2].cells[in[4].scalar - 1];
    };
    const std::vector<Feature> features{
        [](auto& in) { return in[0].scalar == 0; },
        [](auto& in) { return in[3].scalar == 0 && in[4].scalar == 0; },
        [](auto& in) { return in[3].scalar == 0 && in[4].scalar > 20; },
        [](auto& in) { return in[4].scalar == 0 && in[3].scalar > 20; },
        [](auto& in) { return in[3].scalar > 20 && in[3].scalar + 1 == std::ssize(in[1].cells); },
        alike_before};
    const std::vector<Arguments> drawn = lists.drawn(60);
    const std::vector<Arguments> worst = lists.worst();
    for (std::size_t i = 0; i < features.size(); ++i) {
        EXPECT_GE(how_often(drawn, features[i]), 8) << i;
        EXPECT_GE(how_often(worst, features[i]), 1) << i;
    }
    EXPECT_THAT(lists.enumerated(), testing::IsSupersetOf({"[0,[1],[1],1,1]", "[2,[1,2],[1,1,2],1,2]"}));
    const Arguments least = lists.shrunk(60, alike_before);
    EXPECT_THAT(least[1].cells, testing::ElementsAre(testing::Le(2), testing::Le(2)));
    EXPECT_EQ(least[2].cells, least[1].cells);
}

}  // namespace
}  // namespace gridjudge
