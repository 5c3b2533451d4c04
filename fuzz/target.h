// What the fuzz targets share. Each defines fuzz(), which may end only by returning.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "problem/problem.h"

namespace gridjudge {

void fuzz(const std::string& text);

inline void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
}

// Between them, these have every kind of type. None has constraints.
inline const std::vector<Problem>& sample_problems() {
    static const std::vector<Problem> problems = [] {
        const char* design =
            "constructor = 'Bag(int size)'\n[[method]]\nsignature = 'void add(int x)'\n"
            "[[method]]\nsignature = 'string top()'";
        std::vector<Problem> parsed;
        for (const char* harness :
             {"signature = 'bool f(vector<vector<char>>& grid)'",
              "signature = 'long long f(vector<vector<int>>& grid, int x, int y)'",
              "signature = 'vector<double> f(vector<string>& words, string s, char c, double d)'",
              "signature = 'TreeNode* f(vector<ListNode*>& lists, TreeNode* root)'", design}) {
            parsed.push_back(parse_manifest(
                "sample", fmt::format("format = 1\ntitle = 'Sample'\n{}\n", harness), "sample"));
        }
        return parsed;
    }();
    return problems;
}

}  // namespace gridjudge

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    gridjudge::fuzz({bytes, size});
    return 0;
}
