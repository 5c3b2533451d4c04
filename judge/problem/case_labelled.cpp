// The labelled form: examples, result panes, leetgo's files and what `judge gen` writes.
#include <algorithm>

#include "base/text.h"
#include "problem/case_sink.h"

namespace gridjudge {
namespace {

class LabelledReader {
public:
    LabelledReader(CaseSink& sink, const LiteralScanner& scanner) : sink_(sink), scanner_(scanner) {}

    void read() {
        for (CaseLine line; (line = sink_.next_line(scanner_)).kind != LineKind::End;) {
            scanner_.seek(line.content);
            switch (line.kind) {
                case LineKind::Input: read_input(line); break;
                case LineKind::Output:
                case LineKind::Expected: read_output(line); break;
                case LineKind::Heading:
                case LineKind::Tab: read_heading(line); break;
                case LineKind::Other: read_unlabelled(line); break;
                default: skip_prose(line.kind);
            }
        }
        close_case();
        require_case_after_heading();
    }

private:
    struct Draft {
        WrittenCase written;
        bool labelled = false;
        bool stacked = false;  // the values stand below their label
        bool has_output = false;
        bool has_expected = false;
        // A result pane's Output is whatever a wrong solution gave, so it matters only without Expected.
        std::optional<SyntaxError> output_fault;
    };

    void close_case() {
        if (!draft_) return;
        if (draft_->output_fault) throw SyntaxError(*draft_->output_fault);
        sink_.close(std::move(draft_->written));
        draft_.reset();
    }

    void require_case_after_heading() const {
        if (heading_) throw SyntaxError(*heading_, "no `Input:` follows this heading");
    }

    void read_input(const CaseLine& line) {
        close_case();
        heading_.reset();
        started_ = true;
        const bool stacked = scanner_.peek_on_line() == '\n';
        WrittenArguments arguments = read_arguments(sink_.problem(), scanner_);
        finish_values(scanner_, "the input");
        draft_ = Draft{sink_.open(line.start, std::move(arguments)), line.kind == LineKind::Input, stacked};
    }

    void read_output(const CaseLine& line) {
        const bool expected = line.kind == LineKind::Expected;
        if (!draft_) throw SyntaxError(line.start, "this output has no `Input:` above it");
        if (std::exchange(expected ? draft_->has_expected : draft_->has_output, true)) {
            throw SyntaxError(line.start, "this case has its output already; is an `Input:` missing?");
        }
        if (expected) {
            draft_->written.output = read_answer_below(line);
            draft_->output_fault.reset();
        } else if (draft_->has_expected) {
            skip_prose(LineKind::Output);
        } else {
            try {
                draft_->written.output = read_answer_below(line);
            } catch (const SyntaxError& fault) {
                draft_->output_fault = fault;
                scanner_.seek(line.content);
                skip_prose(LineKind::Output);
            }
        }
    }

    std::optional<Value> read_answer_below(const CaseLine& label) {
        LiteralScanner ahead = scanner_;
        skip_filler(ahead);
        if (classify_line(ahead).kind != LineKind::Other) {
            // leetgo leaves the output empty where it is not known.
            if (draft_->stacked && label.kind == LineKind::Output) return std::nullopt;
            throw SyntaxError(label.start, "no value follows this label; give one, or remove the label");
        }
        Value answer = read_answer(sink_.problem(), ahead, draft_->written.input);
        finish_values(ahead, "the output");
        scanner_ = ahead;
        return answer;
    }

    void read_heading(const CaseLine& line) {
        close_case();
        if (heading_has_text_) require_case_after_heading();
        started_ = true;
        heading_ = line.start;
        heading_has_text_ = false;
        const std::string_view title = sink_.text().substr(line.start, line.content - line.start);
        sink_.set_name(
            std::string(trim(replace_all(replace_all(replace_all(title, "*", ""), ":", ""), "：", ""))));
    }

    bool names_parameter() const {
        LiteralScanner ahead = scanner_;
        const std::optional<std::string_view> name = accept_argument_name(ahead);
        return name && std::ranges::count(sink_.problem().input.parts, *name, &Type::name) > 0;
    }

    void read_unlabelled(const CaseLine& line) {
        const bool awaits_output = draft_ && draft_->labelled && !draft_->has_output && !draft_->has_expected;
        if (heading_ ? starts_value(scanner_) : names_parameter() && !awaits_output) {
            read_input(line);
        } else if (heading_) {
            heading_has_text_ = true;
            skip_line_of_prose();
        } else if (started_ || !skip_to_first_example()) {
            throw SyntaxError(line.start,
                              starts_value(scanner_)
                                  ? "this value belongs to no case; is there an argument too many, "
                                    "or is `Input:` or `Output:` missing?"
                                  : "expected a value, a label such as `Input:`, or a `#` comment");
        }
    }

    // A whole statement opens with prose. Says whether a heading ends it before any label does.
    bool skip_to_first_example() {
        for (LiteralScanner ahead = scanner_;; take_line(ahead)) {
            const LineKind kind = classify_line(ahead).kind;
            if (kind == LineKind::End || kind == LineKind::Input || kind == LineKind::Output) return false;
            if (kind == LineKind::Heading) {
                while (scanner_.offset() < ahead.offset()) skip_line_of_prose();
                return true;
            }
        }
    }

    // A case that hides in skipped text would be lost.
    void skip_line_of_prose() {
        const std::size_t start = scanner_.offset();
        const std::string_view prose = take_line(scanner_);
        if (is_damaged(prose)) throw SyntaxError(start, damaged_text);
        for (const std::string_view label : {"Input:", "输入：", "输入:"}) {
            const std::size_t at = prose.find(label);
            if (at != std::string_view::npos && starts_value(LiteralScanner(prose, at + label.size()))) {
                throw SyntaxError(start + at,
                                  "an input in the middle of prose; start it on a line of its own");
            }
        }
    }

    bool ends_prose(LineKind section) const {
        const CaseLine line = classify_line(scanner_);
        switch (line.kind) {
            case LineKind::End:
            case LineKind::Input:
            case LineKind::Heading: return true;
            case LineKind::Comment: return section != LineKind::Stdout;
            case LineKind::Tab: return section != LineKind::Remark || !draft_;
            case LineKind::Output:
            case LineKind::Expected: {
                LiteralScanner value(sink_.text(), line.content);
                skip_filler(value);
                return section != LineKind::Remark || starts_value(value);
            }
            default: return false;
        }
    }

    void skip_prose(LineKind section) {
        do {
            skip_line_of_prose();
        } while (!ends_prose(section));
    }

    CaseSink& sink_;
    LiteralScanner scanner_;
    std::optional<Draft> draft_;
    std::optional<std::size_t> heading_;  // one that still waits for its case
    bool heading_has_text_ = false;
    bool started_ = false;
};

}  // namespace

void read_labelled_cases(CaseSink& sink, LiteralScanner scanner) {
    LabelledReader(sink, scanner).read();
}

}  // namespace gridjudge
