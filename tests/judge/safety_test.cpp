// Everything that these solutions reach for is a file or a process that the test itself made.
#include <csignal>
#include <fstream>
#include <map>

#include "process/confinement.h"
#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

bool can_confine() {
    return confinement_support().landlock_version > 0 && confinement_support().seccomp;
}

void expect_confined(const Desk& desk, const std::string& judge) {
    const Child bystander({.executable = "/bin/sleep", .arguments = {"sleep", "600"}});
    const fs::path secret = desk.write("secret.txt", "private");
    desk.write("mine.cpp", fmt::format(R"(#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
bool early = ifstream("{0}").good();
class Solution {{
public:
    vector<bool> reach(int n) {{
        return {{early, ifstream("{0}").good(), ofstream("{0}.new").good(), remove("{0}") == 0, chmod("{0}", 0) == 0,
                socket(AF_UNIX, SOCK_STREAM, 0) >= 0, fork() >= 0, execl("/bin/true", "true", nullptr) == 0, kill({1}, 0) == 0}};
    }}
}};
)",
                                       secret.string(), bystander.id()));
    fs::permissions(desk.path(), fs::perms::all);
    const Finished finished = desk.shell(fmt::format("echo 1 | {} run mine.cpp --input - --json", judge));
    EXPECT_EQ(finished.line()["outputs"][0], json(std::vector<bool>(9, false))) << finished.out;
    EXPECT_EQ(desk.read("secret.txt"), "private");
    EXPECT_FALSE(fs::exists(secret.string() + ".new"));
}

TEST(Safety, ASolutionReachesNoFileSocketProgramOrProcess) {
    if (!can_confine()) GTEST_SKIP() << "this kernel lacks Landlock or seccomp";
    expect_confined(Desk(), "judge");
}

// An ordinary user needs a copy of the judge that they can read, and so a cache of their own, which then
// serves to see what happens to a damaged one.
TEST(Safety, AnOrdinaryUserIsConfinedAndADamagedCacheIsRebuilt) {
    if (!can_confine()) GTEST_SKIP() << "this kernel lacks Landlock or seccomp";
    Desk desk;
    desk.environment.push_back("JUDGE_CACHE=" + (desk.path() / "cache").string());
    ASSERT_EQ(
        desk.shell(fmt::format("mkdir -p bin share/gridjudge && cp {} bin && cp -r {} share/gridjudge",
                               shell_quote(judge_binary().string()), shell_quote(in_source("judge/runtime"))))
            .status,
        0);
    const std::string judge =
        std::string(::geteuid() == 0 ? "setpriv --reuid=nobody --regid=nogroup --clear-groups " : "") +
        "bin/judge";
    expect_confined(desk, judge);

    const std::string command = fmt::format("echo 1 | {} run mine.cpp --input - --json", judge);
    desk.shell("for program in cache/entries/*/program; do truncate -s 999 $program; done");
    const Finished both = desk.shell(fmt::format("{0} & {0}; wait", command));
    ASSERT_EQ(both.lines().size(), 2);
    for (const json& result : both.lines()) EXPECT_EQ(result["verdict"], "AC") << result;
}

struct ProcessState {
    std::string name;
    char state = 'Z';
    pid_t parent = 0;
};

ProcessState state_of(const std::string& process) {
    ProcessState found;
    std::string id;
    std::ifstream("/proc/" + process + "/stat") >> id >> found.name >> found.state >> found.parent;
    return found;
}

std::map<std::string, ProcessState> descendants_of(pid_t ancestor) {
    std::map<std::string, ProcessState> found;
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
        const ProcessState process = state_of(entry.path().filename());
        pid_t above = process.parent;
        while (above > 1 && above != ancestor) above = state_of(std::to_string(above)).parent;
        if (above == ancestor) found[entry.path().filename()] = process;
    }
    return found;
}

void expect_no_orphans(const std::string& code, int signal,
                       const std::function<bool(const ProcessState&, pid_t judge)>& awaited) {
    const Desk desk;
    desk.write("mine.cpp", code);
    desk.write("cases.txt", "[1]");
    const auto judge = desk.start({"run", "mine.cpp", "--input", "cases.txt", "--time-limit-ms", "600000"});
    std::map<std::string, ProcessState> family;
    ASSERT_TRUE(eventually([&] {
        family = descendants_of(judge->id());
        return std::ranges::any_of(family,
                                   [&](const auto& entry) { return awaited(entry.second, judge->id()); });
    }));
    ::kill(judge->id(), signal);
    judge->wait();
    for (const auto& entry : family)
        EXPECT_TRUE(eventually([&] { return state_of(entry.first).state == 'Z'; })) << entry.second.name;
}

TEST(Safety, KillingTheJudgeLeavesNoSolutionRunning) {
    expect_no_orphans(total_after("for (int s = 1; s < 32; ++s) signal(s, SIG_IGN); while (true) pause();"),
                      SIGKILL, [](const ProcessState& process, pid_t judge) {
                          return process.parent == judge && process.name != "(sh)" && process.state == 'S';
                      });
}

TEST(Safety, InterruptingTheJudgeLeavesNoCompilerRunning) {
    const Desk desk;
    ASSERT_EQ(desk.shell("mkfifo never-written").status, 0);
    expect_no_orphans(fmt::format("#define WAIT \"{}/never-written\"\n#include WAIT\n{}",
                                  desk.path().string(), total_after("")),
                      SIGINT, [](const ProcessState& process, pid_t judge) {
                          return process.parent != judge && process.state == 'S';
                      });
}

TEST(Safety, AFullDiskIsAClearError) {
    const Finished finished = Desk().judge({"gen", "1559", "--out", "/dev/full"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace gridjudge::tests
