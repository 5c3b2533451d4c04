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
    for (const auto& [tag, factor] : options.time_factors) {
        const Language& language = languages.named(tag);
        if (&language == &languages.first())
            throw Error("--time-factor is for other languages than C++, whose limit --time-limit-ms sets");
        if (tag != language.names().tags.front())
            throw Error("--time-factor calls that language '{}'", language.names().tags.front());
    }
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
