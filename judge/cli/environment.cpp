#include "cli/environment.h"

#include "language/cpp/cpp.h"
#include "language/java/java.h"
#include "language/python/python.h"

namespace gridjudge {
namespace {

// What --time-factor says of the language with this tag.
std::optional<double> time_factor(const Options& options, const std::string& tag) {
    const auto found = options.time_factors.find(tag);
    return found != options.time_factors.end() ? std::optional(found->second) : std::nullopt;
}

// The one place that names the languages.
Languages known_languages(const Options& options, Cache& cache, Progress& progress) {
    Languages languages(make_cpp(cache, progress, options.shipped, options.compiler));
    languages.add(
        hosted::hosted_language(make_python(cache, options.shipped), time_factor(options, "python")));
    languages.add(
        hosted::hosted_language(make_java(cache, progress, options.shipped), time_factor(options, "java")));
    return languages;
}

}  // namespace

Environment::Environment(const Options& options, Progress& progress)
    : cache(Cache::default_folder(), Cache::default_limit()),
      languages(known_languages(options, cache, progress)),
      catalogue(options.root, options.shipped,
                {languages.solution_endings(), languages.usual_endings().front(), cell_looks(),
                 languages.usual_endings()}) {}

}  // namespace gridjudge
