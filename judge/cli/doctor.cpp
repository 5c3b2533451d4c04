#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "cli/environment.h"
#include "process/confinement.h"

namespace gridjudge {
namespace {

int examine_machine(const Options& options, Console& console) {
    Environment environment(options, console);
    std::vector<DoctorFinding> findings;
    for (const auto& language : environment.languages.all())
        std::ranges::move(language->examine_tools(), std::back_inserter(findings));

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
    findings.push_back(
        {"cache", fmt::format("{}, {} of at most {} MiB", environment.cache.folder().string(),
                              environment.cache.trim() / mib, environment.cache.limit_bytes() / mib)});
    findings.push_back({"workspace", fmt::format("{}, which knows {}", environment.catalogue.root().string(),
                                                 counted(environment.catalogue.slugs().size(), "problem"))});
    const bool installed = fs::exists(options.shipped / "runtime");
    findings.push_back({"shipped",
                        options.shipped.string() + (installed ? "" : " is missing; install the judge again"),
                        installed, true});
    report_doctor(console, options.report.json, findings);
    return std::ranges::all_of(findings,
                               [](const DoctorFinding& finding) { return finding.ok || !finding.essential; })
               ? 0
               : 2;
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
