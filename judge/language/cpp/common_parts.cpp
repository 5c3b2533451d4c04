#include "language/cpp/common_parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "language/cpp/link_plan.h"
#include "process/tool.h"

namespace gridjudge {
namespace {

std::vector<fs::path> code_files_in(const fs::path& folder) {
    if (!fs::is_directory(folder))
        throw JudgeError("the judge's own files are missing from {}; install it again", folder.string());
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if ((name.ends_with(".h") || name.ends_with(".cpp")) && !name.ends_with("_test.cpp"))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

std::string digest_of_code(const fs::path& folder) {
    Digest digest;
    for (const fs::path& file : code_files_in(folder))
        digest.add(file.filename().string()).add(read_file(file));
    return digest.hex();
}

CommonParts::CommonParts(Cache& cache, fs::path runtime, std::string requested_compiler, Announce announce,
                         bool confined)
    : cache_(cache),
      runtime_(std::move(runtime)),
      requested_(std::move(requested_compiler)),
      announce_(std::move(announce)),
      confined_(confined) {}

const Toolchain& CommonParts::toolchain() const {
    return toolchain_.get([&] { return find_toolchain(requested_, cache_); });
}

std::vector<std::string> CommonParts::command(BuildMode mode) const {
    std::vector<std::string> words = toolchain().compile_flags(mode);
    words.insert(words.begin(), toolchain().compiler);
    words.insert(words.end(), {"-I", runtime_});
    return words;
}

std::string CommonParts::key(std::string_view product, BuildMode mode) const {
    Digest digest;
    digest.add(product).add(toolchain().identity).add(runtime_digest_.get([&] {
        return digest_of_code(runtime_);
    }));
    for (const std::string& flag : toolchain().compile_flags(mode)) digest.add(flag);
    for (const std::string& flag : toolchain().link_flags(mode)) digest.add(flag);
    return digest.hex();
}

// A precompiled header names its sources.
std::string CommonParts::header_key(BuildMode mode) const {
    return key("header in " + runtime_.string(), mode);
}

std::string CommonParts::link_key(BuildMode mode) const {
    return key("link command with " + link_environment(confined_), mode);
}

Cache::Entry CommonParts::compiled(std::string_view product, const std::string& key, BuildMode mode,
                                   const Arguments& arguments, const std::stop_token& stop) const {
    return cache_.get(key, [&](const fs::path& folder) {
        announce_(fmt::format("preparing {} for its first use", toolchain().name()));
        std::vector<std::string> words = command(mode);
        words.emplace_back("-c");
        std::ranges::move(arguments(folder), std::back_inserter(words));
        const ToolResult result = run_tool(words, folder, {.cpu_seconds = own_code_cpu_seconds}, stop);
        announce_("");
        if (result.end == ToolResult::End::Stopped) return false;
        require_disk_space(result.output, folder);
        if (!result.ok())
            throw JudgeError("{} cannot compile the judge's {}:\n{}", toolchain().compiler.string(), product,
                             result.output.substr(0, 2000));
        return true;
    });
}

Cache::Entry CommonParts::header(BuildMode mode, const std::stop_token& stop) const {
    const auto arguments = [&](const fs::path&) -> std::vector<std::string> {
        return {"-x", "c++-header", runtime_ / "gridjudge/prelude.h", "-o", "prelude.h.gch"};
    };
    return compiled("header", header_key(mode), mode, arguments, stop);
}

Cache::Entry CommonParts::runtime() const {
    const auto arguments = [&](const fs::path& folder) -> std::vector<std::string> {
        std::string text;
        for (const fs::path& file : code_files_in(runtime_)) {
            if (file.extension() == ".cpp") text += fmt::format("#include <{}>\n", file.filename().string());
        }
        replace_file(folder / "runtime.cpp", text);
        return {"runtime.cpp"};
    };
    return compiled("runtime", key("runtime", BuildMode::Fast), BuildMode::Fast, arguments);
}

Cache::Entry CommonParts::checked_library(const std::stop_token& stop) const {
    const auto arguments = [&](const fs::path&) -> std::vector<std::string> {
        return {"-O2", "-x", "c++", runtime_ / "checked_library.h", "-o", "library.o"};
    };
    return compiled("checked library", key("checked library", BuildMode::Checked), BuildMode::Checked,
                    arguments, stop);
}

std::vector<std::string> CommonParts::link_command(BuildMode mode,
                                                   const std::vector<std::string>& objects) const {
    const Cache::Entry entry = cache_.get(link_key(mode), [&](const fs::path& folder) {
        replace_file(folder / "words",
                     fmt::format("{}\n", fmt::join(plan_link(toolchain(), mode, confined_, folder), "\n")));
        return true;
    });
    const std::string text = read_file(entry->folder / "words");
    std::vector<std::string> words;
    for (const std::string_view word : split_lines(text)) {
        if (word == objects_word) {
            words.insert(words.end(), objects.begin(), objects.end());
        } else {
            words.emplace_back(word);
        }
    }
    return words;
}

std::optional<BuildSteps> CommonParts::steps(BuildMode mode, const std::stop_token& stop) const {
    const Cache::Entry precompiled = header(mode, stop);
    if (!precompiled) return std::nullopt;
    BuildSteps steps{.compile = command(mode)};
    const auto use = [&](Cache::Entry part, const char* file) -> std::string {
        return steps.parts.emplace_back(std::move(part))->folder / file;
    };
    const bool clang = toolchain().clang;
    steps.compile.insert(steps.compile.end(), {"-c", "unit.cpp", clang ? "-include-pch" : "-include",
                                               use(precompiled, clang ? "prelude.h.gch" : "prelude.h")});
    // The first copy of a template wins, and the runtime's are not checked.
    std::vector<std::string> objects;
    if (mode == BuildMode::Checked) {
        const Cache::Entry library = checked_library(stop);
        if (!library) return std::nullopt;
        objects.push_back(use(library, "library.o"));
    }
    objects.insert(objects.end(), {"unit.o", use(runtime(), "runtime.o")});
    steps.link = link_command(mode, objects);
    return steps;
}

void CommonParts::discard(BuildMode mode) const {
    cache_.discard(header_key(mode));
    cache_.discard(link_key(mode));
}

}  // namespace gridjudge
