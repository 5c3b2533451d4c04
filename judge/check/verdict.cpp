#include "check/verdict.h"

namespace gridjudge {

Verdict decide_verdict(const Findings& findings) {
    if (findings.judge_failed) return Verdict::JE;
    if (findings.build_failed) return Verdict::CE;
    if (findings.faulty_code) return Verdict::RE;
    if (findings.fault) return *findings.fault;
    return findings.wrong_answer ? Verdict::WA : Verdict::AC;
}

}  // namespace gridjudge
