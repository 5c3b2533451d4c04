// Everything that these solutions reach for is a file or a process that the test itself made.
#include <csignal>
#include <fstream>
#include <map>

#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

// `as_user` goes before each command. The file and the process belong to that user, so that only confinement
// can refuse them, and a call that fails for another reason than a refusal does not count.
void expect_confined(const Desk& desk, const std::string& as_user, const std::string& judge) {
    fs::permissions(desk.path(), fs::perms::all);
    ASSERT_EQ(desk.shell(as_user + "sh -c 'printf private >secret.txt'").status, 0);
    const fs::path secret = desk.path() / "secret.txt";
    const Child bystander({.executable = "/bin/sh",
                           .arguments = {"sh", "-c", "exec " + as_user + "sleep 600"},
                           .environment = desk.environment});
    desk.write("mine.cpp", fmt::format(R"(#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
string outcome(int result) {{
    return result >= 0 ? "allowed" : errno == EPERM || errno == EACCES ? "refused" : strerror(errno);
}}
string early = outcome(open("{0}", O_RDONLY));
class Solution {{
public:
    vector<string> reach(int n) {{
        return {{early, outcome(open("{0}", O_RDONLY)), outcome(creat("{0}.new", 0600)), outcome(chmod("{0}", 0)),
                outcome(unlink("{0}")), outcome(socket(AF_UNIX, SOCK_STREAM, 0)), outcome(fork()),
                outcome(execl("/bin/true", "true", nullptr)), outcome(kill({1}, 0))}};
    }}
}};
)",
                                       secret.string(), bystander.id()));
    const Finished finished =
        desk.shell(fmt::format("echo 1 | {}{} run mine.cpp --input - --json", as_user, judge));
    EXPECT_EQ(finished.line()["outputs"][0], json(std::vector<std::string>(9, "refused"))) << finished.err;
    EXPECT_EQ(desk.read("secret.txt"), "private");
    EXPECT_FALSE(fs::exists(secret.string() + ".new"));
}

TEST(Confinement, ASolutionReachesNoFileSocketProgramOrProcess) {
    expect_confined(Desk(), "", "judge");
}

// An ordinary user needs a copy of the judge that they can read, and so a cache of their own, which then
// serves to see what happens to a damaged one.
TEST(Confinement, HoldsForAnOrdinaryUserAndADamagedCacheIsRebuilt) {
    Desk desk;
    desk.environment.push_back("JUDGE_CACHE=" + (desk.path() / "cache").string());
    ASSERT_EQ(desk.shell(fmt::format("mkdir -p bin share/gridjudge && cp {0}/judge bin && cp -rL "
                                     "{0}/../share/gridjudge/runtime share/gridjudge",
                                     shell_quote(judge_binary().parent_path().string())))
                  .status,
              0);
    const std::string as_user =
        ::geteuid() == 0 ? "setpriv --reuid=nobody --regid=nogroup --clear-groups " : "";
    expect_confined(desk, as_user, "bin/judge");

    const std::string command = fmt::format("echo 1 | {}bin/judge run mine.cpp --input - --json", as_user);
    ASSERT_EQ(desk.shell("truncate -s 999 cache/entries/*/program").status, 0);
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
