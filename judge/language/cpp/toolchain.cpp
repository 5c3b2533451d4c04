#include "language/cpp/toolchain.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "process/tool.h"

namespace gridjudge {
namespace {

constexpr int leetcode_clang = 19;

std::string identity_of(const fs::path& compiler) {
    const fs::path file = fs::canonical(compiler);
    Digest digest;
    digest.add("toolchain 1").add(compiler.string()).add(file.string()).add(fs::file_size(file));
    // Installing a linker, the sanitizers or another libstdc++ changes one of these folders.
    const fs::path prefix = file.parent_path().parent_path();
    for (const fs::path& path :
         {file, prefix / "bin/ld.lld", prefix / "lib/clang", fs::path("/usr/include/c++")}) {
        std::error_code absent;
        digest.add(static_cast<std::uint64_t>(fs::last_write_time(path, absent).time_since_epoch().count()));
    }
    return digest.hex();
}

std::string macro_value(const std::string& macros, const std::string& name) {
    const std::string start = "#define " + name + " ";
    const std::size_t at = macros.find(start);
    return at == std::string::npos
               ? ""
               : macros.substr(at + start.size(), macros.find('\n', at) - at - start.size());
}

// Finds out by trying what this compiler can do.
Toolchain probe_toolchain(const fs::path& compiler, const fs::path& folder) {
    Toolchain toolchain{.compiler = compiler};
    replace_file(folder / "probe.cpp",
                 "#include <cstddef>\nextern \"C\" int __wrap_main() { return *new int(); }\n");
    const auto attempt = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), compiler);
        ToolResult result = run_tool(arguments, folder, {.cpu_seconds = 20, .wall_seconds = 60});
        require_disk_space(result.output, folder);
        return result;
    };
    ToolResult macros;
    for (const char* standard : {"c++23", "c++20"}) {
        toolchain.standard = standard;
        if (macros = attempt({"-std=" + toolchain.standard, "-dM", "-E", "probe.cpp"}); macros.ok()) break;
    }
    if (!macros.ok() || !contains(macros.output, "__GLIBCXX__")) {
        throw JudgeError("{} does not work as a C++20 compiler with libstdc++{}", compiler.string(),
                         macros.ok() || macros.output.empty() ? "" : ":\n" + macros.output.substr(0, 1000));
    }
    toolchain.clang = contains(macros.output, "__clang__");
    const auto version_part = [&](const char* in_clang, const char* in_gcc) {
        return macro_value(macros.output, toolchain.clang ? in_clang : in_gcc);
    };
    toolchain.version = version_part("__clang_major__", "__GNUC__") + "." +
                        version_part("__clang_minor__", "__GNUC_MINOR__") + "." +
                        version_part("__clang_patchlevel__", "__GNUC_PATCHLEVEL__");
    const fs::path library(trim(attempt({"-print-file-name=libstdc++.so"}).output));
    toolchain.library_folder =
        library.is_absolute() ? fs::weakly_canonical(library).parent_path() : "/usr/lib";

    ToolResult linked;
    const auto links = [&](BuildMode mode) {
        std::vector<std::string> arguments = toolchain.link_flags(mode);
        arguments.insert(arguments.end(), {"probe.cpp", "-o", "probe"});
        return (linked = attempt(arguments)).ok();
    };
    for (const char* linker : {"lld", "gold", ""}) {
        toolchain.linker = linker;
        if (links(BuildMode::Fast)) break;
    }
    if (!linked.ok())
        throw JudgeError("{} cannot link a program:\n{}", compiler.string(), linked.output.substr(0, 1000));
    toolchain.sanitizers = true;
    toolchain.sanitizers = links(BuildMode::Checked);
    fs::remove(folder / "probe");
    return toolchain;
}

Toolchain load_toolchain(const fs::path& compiler, Cache& cache) {
    const std::string identity = identity_of(compiler);
    std::optional<Toolchain> incomplete;
    const Cache::Entry entry = cache.get(identity, [&](const fs::path& folder) {
        const Toolchain found = probe_toolchain(compiler, folder);
        // Missing sanitizers are not remembered, so that installing them takes effect at once.
        if (!found.sanitizers) incomplete = found;
        replace_file(folder / "facts",
                     fmt::format("{}\n{}\n{}\n{}\n{}\n", found.clang, found.version, found.standard,
                                 found.linker, found.library_folder.string()));
        return found.sanitizers;
    });
    if (!entry) {
        incomplete->identity = identity + "-unsanitized";
        return *incomplete;
    }
    const std::string text = read_file(entry->folder / "facts");
    const std::vector<std::string_view> facts = split_lines(text);
    return {compiler,
            facts.at(0) == "true",
            std::string(facts.at(1)),
            std::string(facts.at(2)),
            std::string(facts.at(3)),
            true,
            facts.at(4),
            identity};
}

std::vector<std::string> compiler_candidates() {
    std::vector<std::string> names;
    for (int version = 40; version >= leetcode_clang; --version)
        names.push_back(fmt::format("clang++-{}", version));
    names.insert(names.end(), {"clang++", "g++", "c++"});
    for (int version = 20; version >= 12; --version) names.push_back(fmt::format("g++-{}", version));
    return names;
}

}  // namespace

std::vector<std::string> Toolchain::compile_flags(BuildMode mode) const {
    // Like LeetCode, refuse a missing return. An endless loop must stay one, and not be optimised away.
    std::vector<std::string> flags{"-std=" + standard, "-fno-finite-loops", "-fdiagnostics-color=never",
                                   "-pthread"};
    if (clang) {
        flags.insert(flags.end(), {"-Wno-everything", "-ferror-limit=10", "-fno-crash-diagnostics",
                                   "-fno-caret-diagnostics", "-Xclang", "-fno-pch-timestamp",
                                   "-fpch-instantiate-templates"});
    } else {
        flags.insert(flags.end(), {"-pipe", "-fmax-errors=10", "-fno-diagnostics-show-caret",
                                   "-fdiagnostics-column-unit=byte"});
    }
    if (mode == BuildMode::Guarded) {
        flags.insert(flags.end(), {"-O2", "-D_GLIBCXX_ASSERTIONS",
                                   "-fsanitize=signed-integer-overflow,float-cast-overflow,shift-exponent,"
                                   "integer-divide-by-zero,null,bounds,return"});
        if (clang)
            flags.emplace_back(
                "-fsanitize=unsigned-integer-overflow,implicit-integer-truncation,implicit-integer-sign-"
                "change");
        return flags;
    }
    if (mode == BuildMode::Traced) {
        // runtime/tracing.cpp has the hooks. Unoptimised, it is built soonest and keeps the source's
        // branches.
        flags.insert(flags.end(), {"-O0", "-gdwarf-4", "-g1", "-ffunction-sections",
                                   clang ? "-fsanitize-coverage=bb,no-prune,trace-pc,trace-cmp"
                                         : "-fsanitize-coverage=trace-pc,trace-cmp"});
        return flags;
    }
    flags.emplace_back("-Werror=return-type");
    if (mode == BuildMode::Fast) {
        flags.emplace_back("-O2");
        return flags;
    }
    flags.insert(flags.end(), {"-O0", "-gdwarf-4", "-g1", "-D_GLIBCXX_ASSERTIONS", "-DGRIDJUDGE_CHECKED"});
    if (!sanitizers) return flags;
    // The checks left out run on every access and call, and say nothing of a solution that ASan does not.
    flags.insert(flags.end(), {"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                               "-fno-sanitize=vptr,alignment,pointer-overflow,nonnull-attribute"});
    if (clang)
        flags.insert(flags.end(), {"-fno-sanitize=function", "-fsanitize-address-use-after-return=never"});
    return flags;
}

std::vector<std::string> Toolchain::link_flags(BuildMode mode) const {
    std::vector<std::string> flags{"-pthread", "-Wl,--wrap=main"};
    if (!linker.empty()) flags.push_back("-fuse-ld=" + linker);
    if (linker == "lld") flags.emplace_back("-Wl,--threads=1");
    if (!library_folder.string().starts_with("/usr/lib"))
        flags.push_back("-Wl,-rpath," + library_folder.string());
    // They show where the blocks begin, for unreached.h.
    if (mode == BuildMode::Traced) flags.emplace_back("-Wl,--emit-relocs");
    if (mode == BuildMode::Guarded) {
        // runtime/lapses.cpp stands in for these.
        for (const char* check :
             {"add_overflow", "mul_overflow", "sub_overflow", "negate_overflow", "implicit_conversion",
              "divrem_overflow", "float_cast_overflow", "shift_out_of_bounds", "type_mismatch_v1",
              "out_of_bounds", "missing_return"})
            flags.push_back(fmt::format("-Wl,--wrap=__ubsan_handle_{}", check));
        flags.emplace_back("-Wl,--wrap=_ZSt21__glibcxx_assert_failPKciS0_S0_");
    }
    if (mode != BuildMode::Checked || !sanitizers) return flags;
    flags.emplace_back("-fsanitize=address,undefined");
    return flags;
}

Toolchain find_toolchain(const std::string& requested, Cache& cache) {
    if (!requested.empty()) {
        const fs::path compiler = find_program(requested);
        if (compiler.empty())
            throw Error("there is no compiler '{}'; install it, or name another with --cxx", requested);
        return load_toolchain(compiler, cache);
    }
    std::optional<Toolchain> second_best;
    std::string failure;
    for (const std::string& name : compiler_candidates()) {
        const fs::path compiler = find_program(name);
        if (compiler.empty()) continue;
        try {
            Toolchain found = load_toolchain(compiler, cache);
            if (found.sanitizers && (!found.clang || std::stoi(found.version) >= leetcode_clang))
                return found;
            if (!second_best) second_best = std::move(found);
        } catch (const JudgeError& error) {
            failure = error.what();
        }
    }
    if (!second_best && !failure.empty()) throw JudgeError(failure);
    if (!second_best)
        throw Error("there is no C++ compiler on PATH; install clang-19 or g++, or name one with --cxx");
    return *second_best;
}

void require_disk_space(const std::string& tool_output, const fs::path& folder) {
    if (!contains(tool_output, "No space left on device") && !contains(tool_output, "Disk quota exceeded"))
        return;
    throw Error(
        "cannot write to the cache: no space left on the disk that holds {}; free some, or set JUDGE_CACHE",
        folder.parent_path().parent_path().string());
}

}  // namespace gridjudge
