#include <gtest/gtest.h>
#include <sys/wait.h>

#include <csignal>

#include "base/error.h"
#include "process/child.h"
#include "process/tool.h"
#include "process/usage.h"

namespace gridjudge {
namespace {

using End = ToolResult::End;

ToolResult run_script(const std::string& script, const ToolLimits& limits = {},
                      const std::stop_token& stop = {}) {
    const TemporaryFolder folder;
    return run_tool({"sh", "-c", script}, folder.path(), limits, stop);
}

Launch launch_of(const std::string& script) {
    return {.executable = "/bin/sh", .arguments = {"sh", "-c", script}, .descriptors = {-1, -1, -1}};
}

}  // namespace

TEST(Tool, GivesBothStreamsAndHowItEnded) {
    const ToolResult failed = run_script("echo out; echo err >&2; exit 3");
    EXPECT_EQ(failed.end, End::Failed);
    EXPECT_EQ(failed.output, "out\nerr\n");
    EXPECT_TRUE(run_script(R"(test "$TMPDIR" -ef . && test "$LC_ALL" = C)").ok());
}

TEST(Tool, ArgumentsAreNotReadByAShell) {
    const TemporaryFolder folder;
    EXPECT_EQ(run_tool({"printf", "%s|", "a b", "$HOME;*", ""}, folder.path()).output, "a b|$HOME;*||");
}

TEST(Tool, EachLimitEndsIt) {
    EXPECT_EQ(run_script("while :; do :; done", {.cpu_seconds = 1}).end, End::TooSlow);
    EXPECT_EQ(run_script("sleep 600", {.wall_seconds = 0}).end, End::TooSlow);
    EXPECT_EQ(run_script("yes", {.output_bytes = 1000}).end, End::TooMuchOutput);
    EXPECT_EQ(run_script("yes | head -c 2000000 > big", {.file_mib = 1}).end, End::Failed);
    EXPECT_EQ(run_script("ulimit -v", {.memory_mib = 100}).output, "102400\n");
    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(run_script("sleep 600", {}, source.get_token()).end, End::Stopped);
}

TEST(Tool, IsFoundOnlyIfItCanRun) {
    const TemporaryFolder folder;
    const fs::path path = folder.path() / "tool";
    create_file(path, "");
    EXPECT_EQ(find_program(path), "");
    fs::permissions(path, fs::perms::owner_all);
    EXPECT_EQ(find_program(path), path);
    EXPECT_EQ(find_program(folder.path()), "");
    EXPECT_TRUE(find_program("sh").is_absolute());
}

TEST(ChildProcess, GetsOnlyTheEnvironmentAndDescriptorsThatItIsGiven) {
    const Pipe pipe = open_pipe();
    Launch launch = launch_of(R"(echo "$GIVEN,$HOME" >&3; test -e /proc/$$/fd/4 || exit 7)");
    launch.environment = {"GIVEN=yes"};
    launch.descriptors.push_back(pipe.write.get());
    const int status = Child(launch).wait();
    EXPECT_EQ(WEXITSTATUS(status), 7);
    bool ended = false;
    EXPECT_EQ(read_available(pipe.read, ended), "yes,\n");
}

TEST(ChildProcess, RunsUntilItIsKilled) {
    Child child(launch_of("while :; do :; done"));
    EXPECT_EQ(child.poll(), std::nullopt);
    EXPECT_EQ(usage_of(child.id()).threads, 1U);
    child.kill();
    const int status = child.wait();
    EXPECT_EQ(WTERMSIG(status), SIGKILL);
}

TEST(ChildProcess, ThatCannotStartIsTheJudgesFailure) {
    const TemporaryFolder folder;
    const Launch launch{.executable = folder.path() / "missing", .arguments = {"missing"}};
    EXPECT_THROW(Child{launch}, JudgeError);
}

}  // namespace gridjudge
