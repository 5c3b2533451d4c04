#include "cli/environment.h"

#include "language/cpp/cpp.h"
#include "language/java/java.h"
#include "language/python/python.h"

namespace gridjudge {
namespace {

// With what --time-factor says of it, under any of its tags.
std::unique_ptr<Language> hosted_by(std::unique_ptr<hosted::Host> host, const Options& options) {
    std::optional<double> time_factor;
    for (const auto& [tag, factor] : options.time_factors) {
        if (std::ranges::count(host->names().tags, tag) == 0) continue;
        if (time_factor) throw Error("--time-factor names {} twice", host->names().language);
        time_factor = factor;
    }
    return hosted::hosted_language(std::move(host), time_factor);
}

// The one place that names the languages.
Languages known_languages(const Options& options, Cache& cache, Progress& progress) {
    Languages languages(make_cpp(cache, progress, options.shipped, options.compiler));
    languages.add(hosted_by(make_python(cache, options.shipped), options));
    languages.add(hosted_by(make_java(cache, progress, options.shipped), options));
    for (const auto& [tag, factor] : options.time_factors) {
        if (&languages.named(tag) == &languages.first())
            throw Error("--time-factor is for other languages than C++, whose limit --time-limit-ms sets");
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
