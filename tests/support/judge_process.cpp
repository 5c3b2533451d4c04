#include "tests/support/judge_process.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge::tests {

std::vector<nlohmann::json> Finished::lines() const {
    std::vector<nlohmann::json> parsed;
    for (const std::string_view text : split_lines(out)) parsed.push_back(nlohmann::json::parse(text));
    return parsed;
}

nlohmann::json Finished::line() const {
    std::vector<nlohmann::json> all = lines();
    if (all.size() != 1) throw Error("expected one line of JSON, got:\n{}\n{}", out.substr(0, 2000), err);
    return std::move(all.front());
}

fs::path judge_binary() {
    return JUDGE_BINARY;
}

Desk::Desk() {
    const char* cache = std::getenv("JUDGE_CACHE");
    environment = {fmt::format("JUDGE_CACHE={}", cache != nullptr ? cache : JUDGE_TEST_CACHE),
                   "HOME=" + path().string(),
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
    return wait_for(*start(arguments));
}

nlohmann::json Desk::result(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    return judge(arguments).line();
}

Finished Desk::shell(const std::string& command) const {
    return wait_for(*launch({"/bin/sh", "-c", command}));
}

}  // namespace gridjudge::tests
