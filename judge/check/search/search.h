// The guided search: one loop that changes inputs, measures what a program does on them, and keeps those that
// serve an objective. It only makes cases. Whoever takes them judges them like any others.
#pragma once

#include "check/search/guided_answers.h"
#include "check/search/novelty.h"
#include "check/search/slowness.h"

namespace gridjudge {

struct SearchTerms {
    std::uint64_t stream = 0;  // searches that differ in this are independent
    std::uint64_t effort = 1;  // times that of `submit`
    KeepGoing keep_going;
    std::stop_token stop;
    bool is_cached = false;  // so it may do what is too dear to do for each solution
    bool gives_all = true;   // and not only the winners of a climb
};

class Search {
public:
    // Gets answered cases, and those of them that are worth inspecting.
    using Take = std::function<void(Batch, std::vector<std::uint32_t>)>;

    // The first two must outlive this.
    Search(const Specification& specification, const GeneratedCases& generated, Subject subject,
           SearchTerms terms, Take take);

    // Gives each input that it tries. It begins with the small ones of `starts`, and with some that it draws.
    void seek_novelty(const Frames& starts);
    // Climbs at a small size, and gives the winners at the full one. By the clock, it gives nothing else.
    void seek_work();
    // These three are for a reference, whose finds serve every solution. The first gives the inputs at the
    // full size that have the greatest and the least answer, and the second those on either side of a wrap
    // (see wrap.h). The third gives more small inputs than could be traced, with each answer about equally
    // often, as many as a counted work allows.
    void seek_extremes();
    void seek_wraps();
    void add_untraced();
    // Climbs at the full size by the clock, for as long as it may keep going, and gives the winners.
    void seek_work_at_full_size();

    // How many inputs have been measured.
    std::uint64_t tried() const { return tried_; }

private:
    struct Budget;

    // Recipes with their projected work at the full size.
    using Ranking = std::vector<std::pair<double, Recipe>>;

    struct Tried {
        bool notable = false;
        bool over_limit = false;
    };

    void pursue(Objective& objective, Meter& meter, Budget& budget, const std::string& origin);
    void give_tried(const Batch& batch, const std::vector<Tried>& tried);
    Batch affordable_part(const Batch& batch, Meter& meter, Budget& budget);
    Ranking rank(Slowness& slowness, std::size_t count, int size, Meter& meter) const;
    int size_with_at_most(std::size_t cells) const;
    void give_at_full_size(const Recipe& recipe);
    bool may_go_on() const;

    const Specification& specification_;
    const GeneratedCases& generated_;
    Subject subject_;
    SearchTerms terms_;
    Take take_;
    std::vector<Generator> generators_;
    GuidedAnswers answers_;
    Random random_;
    std::uint64_t tried_ = 0;
    std::optional<Novelty> novelty_;
};

}  // namespace gridjudge
