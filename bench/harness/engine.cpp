#include "harness/engine.h"

#include <benchmark/benchmark.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace {

const bench_referee *the_referee = nullptr;

std::unordered_map<std::string, bench_turn> &turns() {
    static std::unordered_map<std::string, bench_turn> by_name;
    return by_name;
}

void take_turn(benchmark::State &state, const bench_turn *turn) {
    const bench_args *args = the_referee->prepare(turn);
    if (args == nullptr) {
        state.SkipWithError("wrong output");
        return;
    }
    const auto run = turn->run;
    for ([[maybe_unused]] auto iteration : state) run(args);
    state.SetLabel(turn->label);
    state.counters["items"] = static_cast<double>(turn->items);
    state.counters["bytes"] = static_cast<double>(turn->bytes);
    state.counters["worst_ns"] = *turn->worst_ns; // CSV needs it in every row
}

// Passes times to the referee, and everything to Google Benchmark's own display if that is wanted.
class Recorder : public benchmark::BenchmarkReporter {
  public:
    explicit Recorder(benchmark::BenchmarkReporter *display) : display_(display) {}

    bool ReportContext(const Context &context) override {
        return display_ == nullptr || display_->ReportContext(context);
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs) {
            const double seconds = run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit);
            if (seconds > 0 && (run.run_type == Run::RT_Iteration || run.aggregate_name == "median"))
                the_referee->record(&turns().at(run.run_name.function_name), seconds);
        }
        if (display_ != nullptr) display_->ReportRuns(runs);
    }

    void Finalize() override {
        if (display_ != nullptr) display_->Finalize();
    }

  private:
    benchmark::BenchmarkReporter *display_;
};

} // namespace

bool bench_engine_start(int argc, char **argv, double seconds, const char *out) {
    std::string min_time = "--benchmark_min_time=" + std::to_string(seconds);
    std::vector<char *> arguments = {argv[0], min_time.data()};
    for (int i = 1; i < argc; i++) {
        const std::string argument = argv[i];
        if (argument.rfind("--benchmark_", 0) == 0 || argument.rfind("--v=", 0) == 0) arguments.push_back(argv[i]);
    }
    std::string out_flag = std::string("--benchmark_out=") + (out != nullptr ? out : "");
    if (out != nullptr) arguments.push_back(out_flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    return !benchmark::ReportUnrecognizedArguments(count, arguments.data());
}

void bench_engine_print_help() { benchmark::PrintDefaultHelp(); }

void bench_engine_describe(const char *key, const char *value) { benchmark::AddCustomContext(key, value); }

void bench_engine_add(const char *name, const bench_turn *turn) {
    const bench_turn *kept = &turns().emplace(name, *turn).first->second;
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns what it registers.
    benchmark::RegisterBenchmark(name, take_turn, kept);
}

size_t bench_engine_run(const bench_referee *referee, bool print) {
    the_referee = referee;
    Recorder recorder(print ? benchmark::CreateDefaultDisplayReporter() : nullptr);
    // Given one of its spellings of "all", Google Benchmark copies its list anew for each entry: minutes for a sweep.
    std::string filter = benchmark::GetBenchmarkFilter();
    if (filter.empty() || filter == "." || filter == "all") filter = "/";
    const size_t count = benchmark::RunSpecifiedBenchmarks(&recorder, filter);
    benchmark::Shutdown();
    return count;
}
