// Runs the built judge as a user would, in a folder of the test's own.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>

#include "process/child.h"

namespace gridjudge::tests {

struct Finished {
    int status = -1;  // the exit status, or 128 plus the signal
    std::string out;
    std::string err;

    // Each line of `out` as JSON; throws if there is none.
    std::vector<nlohmann::json> lines() const;
    // The only line; throws if there are more or none.
    nlohmann::json line() const;
};

// An empty workspace in which the shipped problems are known.
class Desk {
public:
    Desk();

    const fs::path& path() const { return folder_.path(); }
    fs::path write(const fs::path& relative, std::string_view text) const;
    std::string read(const fs::path& relative) const;

    // Throws if the judge crashes.
    Finished judge(const std::vector<std::string>& arguments) const;
    // With --json added, the lines that it prints. Throws unless they account for its exit status.
    std::vector<nlohmann::json> results(std::vector<std::string> arguments) const;
    // The same for a command that prints one line.
    nlohmann::json result(std::vector<std::string> arguments) const;

    // A command line for /bin/sh, with the judge on PATH.
    Finished shell(const std::string& command) const;

    // Starts the judge and leaves it running; so_far() reads what it has printed.
    std::unique_ptr<Child> start(const std::vector<std::string>& arguments) const;
    Finished so_far() const;

    // NAME=value, over the defaults.
    std::vector<std::string> environment;

private:
    std::unique_ptr<Child> launch(const std::vector<std::string>& command) const;
    Finished wait_for(Child& child) const;

    TemporaryFolder folder_;
    TemporaryFolder streams_;
};

fs::path judge_binary();

}  // namespace gridjudge::tests
