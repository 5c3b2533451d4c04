#include "cli/environment.h"

#include "language/cpp/cpp.h"

namespace gridjudge {
namespace {

// What --time-factor says of the language with this tag.
[[maybe_unused]] std::optional<double> time_factor(const Options& options, const std::string& tag) {
    const auto found = options.time_factors.find(tag);
    return found != options.time_factors.end() ? std::optional(found->second) : std::nullopt;
}

// The one place that names the languages.
Languages known_languages(const Options& options, Cache& cache, Progress& progress) {
    return Languages(make_cpp(cache, progress, options.shipped, options.compiler));
}

}  // namespace

Environment::Environment(const Options& options, Progress& progress)
    : cache(Cache::default_folder(), Cache::default_limit()),
      languages(known_languages(options, cache, progress)),
      catalogue(options.root, options.shipped,
                {languages.solution_endings(), languages.usual_endings().front(), cell_looks(),
                 languages.usual_endings()}) {}

}  // namespace gridjudge
