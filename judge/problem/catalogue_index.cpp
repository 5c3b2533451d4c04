// The catalogue's problems by slug and by number.
#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "problem/catalogue.h"
#include "problem/matching/namesakes.h"

namespace gridjudge {

// A clone of the project is its own workspace, so a user's problems may lie among the shipped ones. Those
// that a command made have no tags.
bool Catalogue::is_practice(const std::string& slug, const fs::path& manifest,
                            const std::vector<std::string>& tags) const {
    return !tags.empty() && !is_core(slug) && !shipped_.empty() &&
           (is_one_place_ || manifest == manifest_in(shipped_, slug));
}

const Catalogue::Index& Catalogue::index() const {
    return index_.get([&] {
        Index index;
        for (const std::string& slug : slugs()) {
            const fs::path manifest = manifest_of(slug);
            std::string text;
            try {
                text = read_file(manifest, max_source_bytes);
                ProblemHeading heading = parse_heading(slug, text, display_path(manifest));
                (is_practice(slug, manifest, heading.tags) ? index.practice : index.usual)
                    .push_back(std::move(heading));
            } catch (const Error&) {
                index.broken.push_back({std::move(text), std::current_exception()});
            }
            if (!replaces_shipped(slug)) continue;
            const fs::path replaced = manifest_in(shipped_, slug);
            index.practice.push_back(
                parse_heading(slug, read_file(replaced, max_source_bytes), display_path(replaced)));
        }
        if (const fs::path file = shipped_ / "cases" / "namesakes.txt"; !shipped_.empty() && fs::exists(file))
            index.namesakes = parse_namesakes(read_file(file, max_source_bytes), display_path(file));
        return index;
    });
}

void Catalogue::Index::require_readable(std::string_view mention) const {
    for (const Broken& manifest : broken) {
        if (contains(manifest.text, mention)) std::rethrow_exception(manifest.error);
    }
}

std::vector<ProblemHeading> Catalogue::headings() const {
    index().require_readable();
    std::vector<ProblemHeading> all = index().usual;
    for (const ProblemHeading& heading : index().practice) {
        if (!replaces_shipped(heading.slug)) all.push_back(heading);
    }
    std::ranges::sort(all, {}, &ProblemHeading::slug);
    return all;
}

std::shared_ptr<const Problem> Catalogue::by_slug(const std::string& slug) const {
    if (slug.empty() || slug.starts_with('.') || contains(slug, "/")) return nullptr;
    const fs::path manifest = manifest_of(slug);
    if (manifest.empty()) return nullptr;
    if (const std::scoped_lock lock(mutex_); loaded_.contains(slug)) return loaded_.at(slug);
    Problem read = parse_manifest(slug, read_file(manifest, max_source_bytes), display_path(manifest),
                                  conventions_.looks);
    const ProblemFiles own = files(slug);
    read.has_checker = !own.checker.empty();
    read.has_validator = !own.validator.empty();
    read.is_practice = is_practice(slug, manifest, read.tags);
    const std::scoped_lock lock(mutex_);
    return loaded_.try_emplace(slug, std::make_shared<Problem>(std::move(read))).first->second;
}

std::shared_ptr<const Problem> Catalogue::by_number(const std::string& number) const {
    if (number.empty() || number.find_first_not_of("0123456789") != std::string::npos) return nullptr;
    const auto has_it = [&](const ProblemHeading& heading) {
        return heading.leetcode && std::to_string(*heading.leetcode) == number;
    };
    if (const auto found = std::ranges::find_if(index().usual, has_it); found != index().usual.end())
        return by_slug(found->slug);
    const auto found = std::ranges::find_if(index().practice, has_it);
    index().require_readable(found == index().practice.end() ? "" : fmt::format("leetcode = {}\n", number));
    return found == index().practice.end() ? nullptr : by_slug(found->slug);
}

std::shared_ptr<const Problem> Catalogue::find_by_name(const std::string& name) const {
    if (auto problem = by_slug(name)) return problem;
    std::string plain = replace_all(ascii_lower(name), " ", "-");
    if (const std::string_view marker = "/problems/";
        contains(plain, "leetcode.") && contains(plain, marker)) {
        plain.erase(0, plain.find(marker) + marker.size());
        plain = plain.substr(0, plain.find_first_of("/?#"));
    }
    if (auto problem = by_slug(plain)) return problem;
    return by_number(plain.erase(0, plain.find_first_not_of('0')));
}

std::shared_ptr<const Problem> Catalogue::by_name(const std::string& name) const {
    if (auto problem = find_by_name(name)) return problem;
    const std::string suggestion = did_you_mean(name, slugs());
    throw Error(
        "no problem named '{}'{}", name,
        suggestion.empty() ? "; `judge list` shows them all, and `judge import` adds others" : suggestion);
}

}  // namespace gridjudge
