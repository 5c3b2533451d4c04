// What the readers of the three forms of a case file share.
#pragma once

#include "problem/case_file.h"
#include "problem/case_values.h"

namespace gridjudge {

// Checks each case, gives it its name and position, and hands it on.
class CaseSink {
public:
    CaseSink(const Problem& problem, std::string_view text, const std::function<void(WrittenCase)>& take)
        : problem_(problem), text_(text), take_(take) {}

    const Problem& problem() const { return problem_; }
    std::string_view text() const { return text_; }

    // Passes blank lines and comments, and returns the line after them. The last run of comments names the
    // next case.
    CaseLine next_line(LiteralScanner& scanner);
    void set_name(std::string name) { name_ = std::move(name); }

    // Cases must be opened in the order of their offsets.
    WrittenCase open(std::size_t offset, WrittenArguments arguments);
    void close(WrittenCase written) const { take_(std::move(written)); }

private:
    const Problem& problem_;
    std::string_view text_;
    const std::function<void(WrittenCase)>& take_;
    std::string name_;
    std::size_t counted_to_ = 0;
    Position position_;
};

// After the last value of an input or output: passes a final comma, closing marks and a comment. Only a label
// may follow on the same line. `whole` names what has ended.
void finish_values(LiteralScanner& scanner, std::string_view whole);

void read_labelled_cases(CaseSink& sink, LiteralScanner scanner);

}  // namespace gridjudge
