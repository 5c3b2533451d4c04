#include "run/node_runner.h"

#include "gridjudge/protocol.h"
#include "run/faults.h"
#include "value/nodes/translation.h"

namespace gridjudge {
namespace {

// What a program has no time for in one slice is translated again, so batches stay modest.
constexpr std::size_t translated_batch_bytes = std::size_t{1} << 20;

class NodeRunner : public Executor {
public:
    NodeRunner(const Harness& harness, std::unique_ptr<Executor> program)
        : program_(std::move(program)), inputs_(harness), answers_(node_demands(harness)) {}

    Outcome run(const Frames& cases, std::size_t first, std::size_t last) override {
        Frames inputs;
        last = std::min(last, first + wire::max_batch_cases);
        for (std::size_t i = first; i < last && inputs.bytes().size() < translated_batch_bytes; ++i)
            inputs.add(inputs_.translate(cases[i]));
        Outcome outcome = program_->run(inputs, 0, inputs.size());
        const Frames tables = std::exchange(outcome.outputs, {});
        for (std::size_t i = 0; i < tables.size(); ++i) {
            answer_.clear();
            if (std::optional<Fault> fault =
                    tables[i].empty() ? std::nullopt : translate(inputs[i], tables[i])) {
                outcome.fault = std::move(fault);
                outcome.call_ns.resize(i);
                program_->restart();
                break;
            }
            outcome.outputs.add(answer_);
        }
        return outcome;
    }

    void restart() override { program_->restart(); }
    std::string prints() const override { return program_->prints(); }
    Consumption consumption() const override { return program_->consumption(); }

private:
    std::optional<Fault> translate(std::string_view input, std::string_view tables) {
        try {
            answers_.translate(input, tables, answer_);
            return std::nullopt;
        } catch (const wire::BadNodes& fault) {
            return Fault{Verdict::WA, fault.what()};
        } catch (const wire::HugeNodes&) {
            return fault_of_huge_answer();
        } catch (const wire::Malformed&) {
            return Fault{Verdict::RE, "overwrote memory that is not its own, and with it the answer"};
        }
    }

    std::unique_ptr<Executor> program_;
    InputTranslator inputs_;
    wire::NodeAnswers answers_;
    wire::Bytes answer_;
};

}  // namespace

std::unique_ptr<Executor> with_node_tables(const Harness& harness, std::unique_ptr<Executor> program) {
    return harness.has_nodes() ? std::make_unique<NodeRunner>(harness, std::move(program))
                               : std::move(program);
}

}  // namespace gridjudge
