// Cases from files. Each is an allowed input, or reading throws Error with file, line and column.
#pragma once

#include "check/specification.h"
#include "problem/case_file.h"

namespace gridjudge {

// In the labelled form, or as JSON Lines.
std::string format_cases(const Problem& problem, const std::vector<WrittenCase>& cases, bool json = false);

class WrittenCases {
public:
    // `stated` is the problem before the command line changed it. Files named like `regressions` hold what
    // the judge found, which nobody has vouched for.
    WrittenCases(const Specification& specification, const Problem& stated, std::vector<fs::path> files,
                 const fs::path& regressions = {})
        : specification_(specification),
          stated_(stated),
          files_(std::move(files)),
          regressions_(regressions.filename()) {}

    // In the problem's folder, examples first.
    const std::vector<fs::path>& files() const { return files_; }
    // Its cases must have outputs, and are left out if --where rules them out.
    Batch read_stored(const fs::path& file) const { return read(file, true); }
    // The stored cases that are vouched for.
    const std::shared_ptr<const Batch>& examples() const;
    // A file that the user names, whose outputs are optional.
    Batch read_given(const fs::path& file) const { return read(file, false); }

    // Adds cases to a file of the problem's folder, in the form that the file has, unless it holds their
    // inputs already.
    void append(const fs::path& file, const std::vector<WrittenCase>& cases) const;

    // Throws JudgeError if the oracle does not give the batch's expected answers.
    void require_oracle_agrees(const Batch& batch) const;

private:
    Batch read(const fs::path& file, bool stored) const;

    const Specification& specification_;
    const Problem& stated_;
    std::vector<fs::path> files_;
    fs::path regressions_;
    Lazy<std::shared_ptr<const Batch>> examples_;
};

}  // namespace gridjudge
