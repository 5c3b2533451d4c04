#include "base/error.h"
#include "base/text.h"
#include "cli/options.h"
#include "process/confinement.h"
#include "process/tool.h"

namespace gridjudge {
namespace {

int examine_machine(const Options& options, Console& console) {
    Judge judge(options.settings, console);
    std::vector<DoctorFinding> findings;
    bool works = true;
    try {
        const Toolchain& toolchain = judge.compiler.toolchain();
        findings.push_back(
            {"compiler", fmt::format("{} at {}, {}, linking with {}", toolchain.name(),
                                     toolchain.compiler.string(), toolchain.standard,
                                     toolchain.linker.empty() ? "its default linker" : toolchain.linker)});
        findings.push_back(
            {"sanitizers",
             toolchain.sanitizers
                 ? "ASan and UBSan"
                 : "missing, so most memory errors go unseen; install the compiler's sanitizer runtime",
             toolchain.sanitizers});
    } catch (const Error& error) {
        findings.push_back({"compiler", error.what(), works = false});
    }
    const fs::path addr2line = find_program("addr2line");
    findings.push_back(
        {"addr2line",
         addr2line.empty() ? "missing, so a memory error has no line; install binutils" : addr2line.string(),
         !addr2line.empty()});

    const ConfinementSupport& support = confinement_support();
    const bool landlock = support.landlock_version > 0;
    findings.push_back({"landlock",
                        landlock ? fmt::format("version {}: solutions can read only system libraries",
                                               support.landlock_version)
                                 : "not in this kernel: solutions can read your files",
                        landlock});
    findings.push_back(
        {"seccomp",
         support.seccomp ? "solutions cannot write files, open sockets, start programs or send signals"
                         : "not in this kernel: solutions can open sockets, start programs and send signals",
         support.seccomp});
    findings.push_back({"cache", fmt::format("{}, {} of at most {} MiB", judge.cache.folder().string(),
                                             judge.cache.trim() / mib, judge.cache.limit_bytes() / mib)});
    findings.push_back({"workspace", fmt::format("{}, which knows {}", judge.workspace.root().string(),
                                                 counted(judge.workspace.slugs().size(), "problem"))});
    const bool installed = fs::exists(options.settings.shipped / "runtime");
    findings.push_back(
        {"shipped",
         options.settings.shipped.string() + (installed ? "" : " is missing; install the judge again"),
         installed});
    report_doctor(console, options.report.json, findings);
    return works && installed ? 0 : 2;
}

}  // namespace

void add_doctor(CLI::App& program, Options& options, Action& chosen) {
    CommandLine(program, options, "doctor", "Show the compiler, confinement and cache in use",
                "  judge doctor\n  judge doctor --cxx g++")
        .compiler()
        .root()
        .json()
        .runs(chosen, [&options](Console& console) { return examine_machine(options, console); });
}

}  // namespace gridjudge
