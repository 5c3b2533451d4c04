#include "problem/case_file.h"

#include <gmock/gmock.h>

#include "value/literal.h"

namespace gridjudge {
namespace {

using testing::StartsWith;

const Problem& cell_problem() {
    static const Problem problem = parse_manifest("cell", R"toml(format = 1
title = "Cell"
signature = "bool f(vector<vector<int>>& grid, int x, int y)"
constraints = ["n == grid[*].length", "0 <= grid[*][*] <= 9", "0 <= x < grid.length", "0 <= y < n"]
)toml",
                                                  "problem.toml");
    return problem;
}

Problem problem_with(std::string_view keys) {
    return parse_manifest("p", fmt::format("format = 1\ntitle = \"P\"\n{}\n", keys), "problem.toml");
}

std::vector<WrittenCase> cases_in(const std::string& text, const Problem& problem = cell_problem()) {
    std::vector<WrittenCase> cases;
    read_cases(problem, text, "f", [&](WrittenCase written) { cases.push_back(std::move(written)); });
    return cases;
}

// "input>output" for each case, or the error.
std::string digest(const std::string& text, const Problem& problem = cell_problem()) {
    try {
        std::string all;
        for (const WrittenCase& written : cases_in(text, problem)) {
            all += (all.empty() ? "" : " ") + format_literal(problem.input, written.input);
            if (written.output) all += ">" + format_literal(problem.output, *written.output);
        }
        return all;
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(CaseFile, EveryFormGivesTheSameCase) {
    for (const char* text : {
             "Input: grid = [[1,2]], x = 0, y = 1\nOutput: true",
             "INPUT y=1,grid=[\n  [1,2],\n], X=0,\r\noutput True  # fine\r\n",
             "示例 1：\n\n输入：grid = [[1,2]]，x = 0，y = 1\n输出：true\n解释：输入的数组很短。\n提示：\n1 "
             "<= x",
             "input:\n[[1,2]]\n0\n1\noutput:\ntrue\n",
             "Input: [[1,2]], 0, 1 Output: true Explanation: all on one line",
             "Input: board = [[1,2]], x = 0, y = 1\nExplanation: first\nOutput: true",
             "### Example 1\n![](a.png)\n```text\n**Input:** `grid = \\[\\[1,2\\]\\]`, x = 0, y = 1\n"
             "> - **Output**: `true`\n```\n---\n### Constraints\n- `1 <= x`\n",
             "Wrong Answer\n3 / 9 testcases passed\nEditorial\nInput\nUse Testcase\ngrid =\n[[1,2]]\nx =\n0\n"
             "y =\n1\nStdout\n# . #\n[7]\nOutput\nfal...\nExpected\ntrue\nContribute a testcase\n",
             "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\ngrid =\n[[1,2]]\nx =\n0\ny "
             "=\n1\nOutput\nfalse\n"
             "Expected\ntrue",
             "9. A Title\nSome prose.\n\nExample 1:\nA caption\nInput: grid = [[1,2]], x = 0, y = 1\n"
             "Output: true\nExplanation: Two ways.\nCase 1:\n// left\nInput order matters.\nOutput: as "
             "said.\n",
             "grid = [[1,2]]\nx = 0\ny = 1\nExpected: true",
             "\xef\xbb\xbf# a comment\n{\"output\": true, \"format\": {\"a\": [1]}, \"input\": "
             "[[[1,2]],0,1]}\n",
         }) {
        EXPECT_EQ(digest(text), "[[[1,2]],0,1]>true") << text;
    }
}

TEST(CaseFile, OutputsAreOptional) {
    for (const char* text : {
             "[[1]]\n0\n0\n[[2]]\n0\n0",
             "# one\n[[1]], 0, 0\n\n# two\n[[2]] 0 0\n",
             "[[1]]\n\n0\n\n0\n\n[[2]]\n\n0\n\n0\n",
             "Input: [[1]], 0, 0\nInput: [[2]], 0, 0\n# Input: [[3]], 0, 0\n",
             "input:\n[[1]]\n0\n0\noutput:\n\ninput:\n[[2]]\n0\n0\noutput:\n",
             "[\n {\"input\": [[[1]],0,0]},\n {\"input\": [[[2]],0,0]}\n]\n",
             "Case 1\n[[1]]\n0\n0\nCase 2\ngrid =\n[[2]]\nx =\n0\ny =\n0\n",
             "{\"input\":[[[1]],0,0]}\n\n{\"input\":[[[2]],0,0],\"output\":null}",
         }) {
        EXPECT_EQ(digest(text), "[[[1]],0,0] [[[2]],0,0]") << text;
    }
    EXPECT_EQ(digest("# nothing\n\n"), "");
}

TEST(CaseFile, KnowsNamesAndPositions) {
    const auto cases = cases_in(
        "# header\n\n# a long\n# name\nInput: [[1]],0,0\n\n**Example 2:** Input: [[1]],0,0\n"
        "输入：[[1]],0,0 输入：[[1]],0,0\n");
    std::vector<std::string> seen;
    seen.reserve(cases.size());
    for (const WrittenCase& written : cases) {
        seen.push_back(fmt::format("{}:{} {}", written.position.line, written.position.column, written.name));
    }
    EXPECT_THAT(seen, testing::ElementsAre("5:1 a long name", "7:16 Example 2", "8:1 ", "8:14 "));
}

TEST(CaseFile, NothingIsMisreadOrDropped) {
    const std::pair<const char*, const char*> faults[] = {
        {"Input: grid = [[1]], x = 0\nOutput: true", "f:1:27: the input ends without `y`"},
        {"Input: [[1]], 0, 0, 0", "f:1:21: the input is complete"},
        {"Input: [[1]], 0, 0\n0\nOutput: true", "f:2:1: this value belongs to no case"},
        {"Input: grid = [[1]], x = 0, x = 0", "f:1:29: `x` is given twice"},
        {"Input: grid = [[1]], c = 0, r = 0", "f:1:22: `c` is no parameter"},
        {"Input: x = 0, [[1]], 0", "f:1:15: this value needs a name"},
        {"Input: grid = [[1],\n[a]], x = 0, y = 0", "f:2:2: in `grid`: expected an integer, found 'a'"},
        {"Input: grid = [[1],[1", "f:1:20: in `grid`: the bracket here is never closed"},
        {"Input: [[1]], 0, 0\nOutput:", "f:2:1: no value follows this label"},
        {"Input: [[1]], 0, 0\nOutput: tru\nInput: [[1]], 0, 0", "f:2:9: expected true or false"},
        {"Input: [[1]], 0, 0\nOutput: true or false", "f:2:14: expected the end of the line"},
        {"Output: true", "f:1:1: this output has no `Input:`"},
        {"Inptu: [[1]], 0, 0\nInput: [[1]], 0, 0", "f:1:1: expected a value, a label"},
        {"Input: [[1]],0,0\nOutput: true\nExplanation\nInptu: [[1]],0,0\nOutput: true",
         "f:5:1: this case has its"},
        {"Input: [[1]],0,0\nExplanation: so. Input: [[2]],0,0", "f:2:18: an input in the middle of prose"},
        {"Input: [[1]],0,0\nExample 2:\n", "f:2:1: no `Input:` follows this heading"},
        {"Example 1:\nInptu: [[1]],0,0\nExample 2:\nInput: [[1]],0,0", "f:1:1: no `Input:` follows"},
        {"[[1]]\n0\n0\n[[1]]\n0\n", "f:5:2: the input ends without `y`"},
        {"[[1]]\n0\n0\nOutput: true", "f:4:1: a label in a file of bare values"},
        {"{\"input\":[[[1]],0]}", "f:1:10: the input must be an array of exactly 3 arguments"},
        {"{\"input\":[[[1]],0,0],\"ouput\":true}", "f:1:22: unknown key \"ouput\"; did you mean 'output'?"},
        {"{\"output\":true}", "f:1:1: this object has no \"input\""},
        {"{\"input\":[[[1]],0,0]}\n[[1]]", "f:2:1: expected '{'"},
    };
    for (const auto& [text, message] : faults) EXPECT_THAT(digest(text), StartsWith(message)) << text;
    EXPECT_THAT(digest("1\n2\n3\n\n4\n5\n6\n", problem_with("signature = \"int f(int a, int b)\"")),
                StartsWith("f:3:1: the blank lines do not divide the values into cases of 2 arguments"));
}

TEST(CaseFile, PointsAtWhatBreaksAConstraint) {
    EXPECT_THAT(digest("Input: y = 0, x = 5, grid = [[1]]"), StartsWith("f:1:19: "));
    EXPECT_THAT(digest("Input: grid = [[1,1],\n  [1,10]], x = 0, y = 0"), StartsWith("f:2:6: "));
    EXPECT_THAT(digest("Input: grid = [[1,1],\n  [1]], x = 0, y = 0"), StartsWith("f:2:3: "));
    const Problem design = problem_with(
        "constructor = 'Box()'\n[[method]]\nsignature = 'void put(int k)'\nconstraints = ['k < 3']");
    EXPECT_THAT(digest("['Box','put','put']\n[[],[2],[3]]", design), StartsWith("f:2:9: in call 3"));
    EXPECT_EQ(digest("[[1,1],[1]]", problem_with("signature = \"int f(vector<vector<int>>& rows)\"")),
              "[[[1,1],[1]]]");
}

TEST(CaseFile, AReturnedLengthCutsTheAnswer) {
    const Problem problem = problem_with("signature = \"int f(vector<int>& nums)\"\noutput = \"nums\"");
    for (const char* output : {"2, nums = [1,2,_]", "2, nums = [1,2,2]", "[1,2]", "nums = [1,2,\\_]",
                               "Return 2, and it starts with [1,2]"}) {
        EXPECT_EQ(digest(fmt::format("Input: [1,2,2]\nOutput: {}", output), problem), "[[1,2,2]]>[1,2]");
    }
    EXPECT_THAT(digest("Input: [1]\nOutput: 1", problem), StartsWith("f:2:10: the elements must follow"));
    EXPECT_THAT(digest("Input: [1]\nOutput: 2, [1,_]", problem), StartsWith("f:2:12: the length is 2"));
}

TEST(CaseFile, AParameterMayBeNamedLikeALabel) {
    const Problem problem = problem_with("signature = \"int f(string input, int expected)\"");
    EXPECT_EQ(digest("Input\ninput =\n\"# Output: 1\"\nexpected =\n-2\nExpected\n3", problem),
              "[\"# Output: 1\",-2]>3");
}

TEST(CaseFile, WhatIsWrittenReadsBack) {
    const Problem design =
        problem_with("constructor = \"Box(int n)\"\n[[method]]\nsignature = \"int get()\"");
    const auto check = [](const Problem& problem, const std::string& text, const std::string& input,
                          const std::string& output) {
        const WrittenCase written = cases_in(text, problem).at(0);
        const std::string labelled = format_labelled(problem, written.input, &*written.output, "a\nInput: 1");
        const std::string json = format_json_line(problem, written.input, &*written.output, "\"b\"");
        EXPECT_EQ(digest(labelled, problem), input + ">" + output);
        EXPECT_EQ(digest(json, problem), input + ">" + output);
        EXPECT_EQ(digest(format_bare(problem, written.input), problem), input);
        EXPECT_EQ(cases_in(labelled, problem).at(0).name, "a Input: 1");
        EXPECT_EQ(cases_in(json, problem).at(0).name, "\"b\"");
    };
    check(cell_problem(), "Input: [[1]], 0, 0\nOutput: false", "[[[1]],0,0]", "false");
    check(design, "Input\n[\"Box\", \"get\"]\n[[4], []]\nOutput\n[null, 4]", R"([["Box","get"],[[4],[]]])",
          "[null,4]");
}

}  // namespace
}  // namespace gridjudge
