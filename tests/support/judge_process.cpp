#include "tests/support/judge_process.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge::tests {
namespace {

nlohmann::json only_line(std::vector<nlohmann::json> lines) {
    if (lines.size() != 1)
        throw Error("expected one line of JSON, got {}", nlohmann::json(lines).dump().substr(0, 2000));
    return std::move(lines.front());
}

int status_for(const nlohmann::json& line) {
    if (line.at("type") == "error" || line.value("verdict", "") == "JE") return 2;
    return line.at("type") == "result" && !line.value("ok", true) ? 1 : 0;
}

}  // namespace

std::vector<nlohmann::json> Finished::lines() const {
    std::vector<nlohmann::json> parsed;
    for (const std::string_view text : split_lines(out)) parsed.push_back(nlohmann::json::parse(text));
    if (parsed.empty()) throw Error("the judge printed nothing, and exited with {}:\n{}", status, err);
    return parsed;
}

nlohmann::json Finished::line() const {
    return only_line(lines());
}

fs::path judge_binary() {
    return JUDGE_BINARY;
}

Desk::Desk() {
    const char* cache = std::getenv("JUDGE_CACHE");
    environment = {fmt::format("JUDGE_CACHE={}", cache != nullptr ? cache : JUDGE_TEST_CACHE),
                   "JUDGE_CACHE_MIB=" JUDGE_TEST_CACHE_MIB, "HOME=" + path().string(),
                   fmt::format("PATH={}:{}", judge_binary().parent_path().string(), std::getenv("PATH"))};
}

fs::path Desk::write(const fs::path& relative, std::string_view text) const {
    replace_file(path() / relative, text);
    return path() / relative;
}

std::string Desk::read(const fs::path& relative) const {
    return read_file(path() / relative);
}

std::unique_ptr<Child> Desk::launch(const std::vector<std::string>& command) const {
    const auto stream = [&](const char* name) {
        return Descriptor(
            ::open((streams_.path() / name).c_str(), O_CREAT | O_TRUNC | O_WRONLY | O_CLOEXEC, 0600));
    };
    const Descriptor out = stream("out");
    const Descriptor err = stream("err");
    std::vector<std::string> variables;
    for (const std::string& variable : environment) {
        std::erase_if(variables, [&](const std::string& old) {
            return old.starts_with(variable.substr(0, variable.find('=') + 1));
        });
        variables.push_back(variable);
    }
    return std::make_unique<Child>(
        Launch{command.front(), command, variables, path(), {-1, out.get(), err.get()}});
}

std::unique_ptr<Child> Desk::start(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command = arguments;
    command.insert(command.begin(), judge_binary());
    return launch(command);
}

Finished Desk::so_far() const {
    return {-1, read_file(streams_.path() / "out"), read_file(streams_.path() / "err")};
}

Finished Desk::wait_for(Child& child) const {
    const int status = child.wait();
    Finished finished = so_far();
    finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return finished;
}

Finished Desk::judge(const std::vector<std::string>& arguments) const {
    Finished finished = wait_for(*start(arguments));
    if (finished.status > 2) throw Error("the judge crashed with {}:\n{}", finished.status, finished.err);
    return finished;
}

std::vector<nlohmann::json> Desk::results(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    const Finished finished = judge(arguments);
    std::vector<nlohmann::json> lines = finished.lines();
    int status = 0;
    for (const nlohmann::json& line : lines) status = std::max(status, status_for(line));
    if (finished.status != status)
        throw Error("the judge exited with {} after:\n{}\n{}", finished.status, finished.out.substr(0, 2000),
                    finished.err);
    return lines;
}

nlohmann::json Desk::result(std::vector<std::string> arguments) const {
    return only_line(results(std::move(arguments)));
}

Finished Desk::shell(const std::string& command) const {
    return wait_for(*launch({"/bin/sh", "-c", command}));
}

}  // namespace gridjudge::tests
