// A plain program, not a Qt Test: ThreadSanitizer reports false races inside Qt.

#include "app/cli/ordered_pool.h"
#include "core/solver/plain_solver.h"
#include "core/solver/solver.h"
#include "tests/support/grids.h"

#include <algorithm>
#include <iostream>

using namespace ninefold;

namespace {

bool threadsSharingASolverKeepTheOrder() {
    test::Random random(13);
    const Solver solver;
    cli::OrderedPool<std::vector<Answer>> pool(4);
    std::vector<Answer> expected;
    std::vector<Answer> answers;
    std::vector<std::vector<Grid>> batches(40);
    for (std::vector<Grid>& batch : batches) {
        for (int left = random.below(30); left > 0; --left) {
            batch.push_back(left % 3 == 0 ? random.mutated(30) : random.solvable(34));
            expected.push_back(*plain::solve(batch.back()));
        }
    }
    for (const std::vector<Grid>& batch : batches) {
        pool.submit([&] { return *solver.solve(batch); });
        while (pool.isFull() || (&batch == &batches.back() && pool.pending() > 0)) {
            std::ranges::copy(pool.takeOldest(), std::back_inserter(answers));
        }
    }
    return answers == expected;
}

bool stoppingEndsEveryThread() {
    const std::stop_source source;
    cli::OrderedPool<bool> pool(3);
    for (int i = 0; i < 6; ++i) {
        pool.submit(
            [&] { return Solver(source.get_token()).count(Grid(), UINT64_MAX).has_value(); });
    }
    bool anyFinished = pool.waitForOldest(std::chrono::milliseconds(20));
    source.request_stop();
    while (pool.pending() > 0) {
        anyFinished = pool.takeOldest() || anyFinished;
    }
    return !anyFinished;
}

// A wake-up that is missed would hang here.
bool idleThreadsEndWithTheirPool() {
#ifdef NDEBUG
    constexpr int pools = 2000;
#else // Under a sanitizer, the check for room makes each thread slow to start.
    constexpr int pools = 10;
#endif
    int sum = 0;
    for (int i = 0; i < pools; ++i) {
        cli::OrderedPool<int> pool(2);
        pool.submit([] { return 1; });
        sum += pool.takeOldest();
    }
    return sum == pools;
}

} // namespace

int main() {
    const std::array results{threadsSharingASolverKeepTheOrder(), stoppingEndsEveryThread(),
                             idleThreadsEndWithTheirPool()};
    const auto failed = std::ranges::count(results, false);
    std::cout << std::ssize(results) - failed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}
