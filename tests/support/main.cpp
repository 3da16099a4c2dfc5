// Our own `main`, which serves both versions of Catch2 and ends with a line for CI to read.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using ListenerBase = Catch::EventListenerBase;
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
using ListenerBase = Catch::TestEventListenerBase;
#endif

#include <clocale>
#include <iostream>

namespace {

Catch::Counts totals;

class Tally : public ListenerBase {
public:
    using ListenerBase::ListenerBase;
    void testRunEnded(const Catch::TestRunStats& stats) override {
        totals = stats.totals.testCases;
    }
};

} // namespace

CATCH_REGISTER_LISTENER(Tally)

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const int status = Catch::Session().run(argc, argv);
    std::cout << totals.passed << " passed, " << totals.failed << " failed\n";
    return status == 0 ? 0 : 1;
}
