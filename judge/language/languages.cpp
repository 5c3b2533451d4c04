#include "language/languages.h"

#include <algorithm>

#include "base/text.h"

namespace gridjudge {
namespace {

FileKind kind_in(const Language& language, const fs::path& path) {
    const std::string ending = ascii_lower(path.extension().string());
    if (std::ranges::count(language.names().solution_endings, ending) > 0) return FileKind::Solution;
    if (std::ranges::count(language.names().companion_endings, ending) > 0) return FileKind::Companion;
    return FileKind::Other;
}

}  // namespace

Languages::Languages(std::unique_ptr<SupportLanguage> first) : first_(*first) {
    add(std::move(first));
}

Language& Languages::language_of(const fs::path& path) const {
    for (const auto& language : all_) {
        if (kind_in(*language, path) != FileKind::Other) return *language;
    }
    return first_;
}

FileKind Languages::kind_of(const fs::path& path) const {
    return ascii_lower(path.extension().string()) == ".md" ? FileKind::Notes
                                                           : kind_in(language_of(path), path);
}

std::unique_ptr<SolutionFile> Languages::read(const fs::path& path) const {
    return language_of(path).read(path, read_file(path, max_source_bytes));
}

std::vector<std::string> Languages::solution_endings() const {
    std::vector<std::string> endings;
    for (const auto& language : all_)
        std::ranges::copy(language->names().solution_endings, std::back_inserter(endings));
    return endings;
}

std::vector<std::string> Languages::usual_endings() const {
    std::vector<std::string> endings;
    endings.reserve(all_.size());
    for (const auto& language : all_) endings.push_back(language->names().solution_endings.front());
    return endings;
}

std::string Languages::names() const {
    std::string text;
    for (const auto& language : all_) text += (text.empty() ? "" : " or ") + language->names().language;
    return text;
}

}  // namespace gridjudge
