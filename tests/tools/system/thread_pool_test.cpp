#include "sixty/tools/system/thread_pool.hpp"

#include <gtest/gtest.h>

namespace sixty::test {
namespace {

TEST(ThreadPool, RunsEachJobOnceAndPassesOnAFailure) {
    ThreadPool pool(4);
    std::vector<int> calls(1000);
    for (int batch = 0; batch < 20; ++batch)
        pool.run(calls.size(), [&](std::size_t job) { ++calls[job]; });
    EXPECT_EQ(calls, std::vector(1000, 20));

    EXPECT_THROW(pool.run(10,
                          [](std::size_t job) {
                              if (job == 7) throw std::out_of_range("job");
                          }),
                 std::out_of_range);
    pool.run(1, [&](std::size_t job) { calls[job] = 0; });
    EXPECT_EQ(calls[0], 0);
}

}  // namespace
}  // namespace sixty::test
