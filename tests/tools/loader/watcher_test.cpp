#include "sixty/tools/loader/watcher.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

TEST(Watcher, PacksAgainAfterEachChangeAndReportsABrokenFile) {
    const Scratch folder;
    dot::write_source(folder);
    Watcher watcher(loader(), folder.path());
    const auto next = [&] {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
            if (auto repacked = watcher.take_repacked()) return *repacked;
        }
    };
    const auto save = [&](const std::string& speed) {
        write_file(folder / "cart.toml", with_value(folder.read("cart.toml"), "speed", speed));
    };
    EXPECT_EQ(next().game.value().rules().tuning<dot::Tuning>().speed, 384);
    save("99");
    EXPECT_THAT(next().error.text, testing::HasSubstr("tuning.speed"));
    save("2");
    EXPECT_EQ(next().game.value().rules().tuning<dot::Tuning>().speed, 512);
}

}  // namespace
}  // namespace sixty::test
