#include <cstdlib>

#include <gtest/gtest.h>

#include "sixty/tests/support/games.hpp"

// The sanitizers bring their own operator new.
#if !defined(SIXTY_SANITIZE)

namespace {

std::size_t& allocations() {
    thread_local std::size_t count = 0;
    return count;
}

}  // namespace

void* operator new(std::size_t size) {
    ++allocations();
    if (void* const memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace sixty::test {

TEST(Console, AllocatesNothingDuringAFrame) {
    std::vector<Game> games = loader().open_bundled();
    games.push_back(interpreted(games.front()));
    Catalog recompiling = loader().catalog();
    recompiling.choose_cpu(CpuChoice::recompiler);
    const std::span<const std::byte> image = games.front().cartridge().image();
    games.push_back(std::get<Game>(Game::load({image.begin(), image.end()}, recompiling)));
    for (const Game& game : games) {
        Console console(game, {.level = 1});
        Masher masher(1);
        Picture picture{};
        Samples samples;
        const std::size_t before = allocations();
        ASSERT_GT(before, 0U) << "allocations are being counted";
        for (int frame = 0; frame < 1000; ++frame) {
            console.step(frame == 900 ? Input{.reset = true} : masher.next());
            console.render(picture);
            console.mix(samples);
        }
        EXPECT_EQ(allocations(), before);
    }
}

}  // namespace sixty::test

#endif
