#include "language/cpp/toolchain.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {

std::vector<std::string> Toolchain::compile_flags(BuildMode mode) const {
    // Like LeetCode, refuse a missing return. An endless loop must stay one, and not be optimised away.
    // LeetCode's `char` is signed, and by default AArch64's is not.
    std::vector<std::string> flags{"-std=" + standard, "-fno-finite-loops", "-fsigned-char",
                                   "-fdiagnostics-color=never", "-pthread"};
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
    if (!has_sanitizers()) return flags;
    // The checks left out run on every access and call, and say nothing of a solution that ASan does not.
    flags.insert(flags.end(), {"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                               "-fno-sanitize=vptr,alignment,pointer-overflow,nonnull-attribute"});
    if (clang) {
        flags.insert(flags.end(), {"-fno-sanitize=function", "-fsanitize-address-use-after-return=never"});
    } else {
        // The one check of clang's group that g++'s lacks. Without -ftrapv, g++ folds `x + 1 > x` unchecked.
        flags.insert(flags.end(), {"-fsanitize=float-cast-overflow", "-ftrapv"});
    }
    return flags;
}

std::vector<std::string> Toolchain::link_flags(BuildMode mode) const {
    // A build ID is a digest of the whole program, which nothing here reads.
    std::vector<std::string> flags{"-pthread", "-Wl,--wrap=main", "-Wl,--build-id=none"};
    if (!linker.empty()) flags.push_back("-fuse-ld=" + linker);
    if (linker == "lld") flags.emplace_back("-Wl,--threads=1");
    for (const fs::path& folder : library_folders) {
        if (!folder.string().starts_with("/usr/lib")) flags.push_back("-Wl,-rpath," + folder.string());
    }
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
    if (mode != BuildMode::Checked || !has_sanitizers()) return flags;
    // Before LLVM 17, ASan keeps its heap where a kernel with 32 random address bits may load a
    // position-independent program. Docker does not let the judge turn that randomness off.
    flags.insert(flags.end(), {"-fsanitize=address,undefined", "-no-pie"});
    return flags;
}

std::vector<std::string> Toolchain::remarks() const {
    if (has_sanitizers()) return {};
    return {fmt::format("judged without sanitizers, so most memory errors and overflows go unseen: {}",
                        sanitizer_fault)};
}

void require_disk_space(const std::string& tool_output, const fs::path& folder) {
    if (!contains(tool_output, "No space left on device") && !contains(tool_output, "Disk quota exceeded"))
        return;
    throw Error(
        "cannot write to the cache: no space left on the disk that holds {}; free some, or set JUDGE_CACHE",
        folder.parent_path().parent_path().string());
}

}  // namespace gridjudge
