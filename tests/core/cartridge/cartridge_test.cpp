#include <cstring>

#include <gtest/gtest.h>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

using Bytes = std::vector<std::byte>;

Bytes dot_image() {
    const Scratch folder;
    dot::write_source(folder);
    return loader().pack_folder(folder.path());
}

template <class T>
Bytes patched(Bytes image, usize offset, T value) {
    std::memcpy(&image[offset], &value, sizeof value);
    const u64 checksum = image_checksum(image);
    std::memcpy(&image[offsetof(ImageHeader, checksum)], &checksum, sizeof checksum);
    return image;
}

std::optional<CartridgeFault> fault_of(Bytes image) {
    const auto loaded = Game::load(std::move(image), loader().catalog());
    if (const auto* fault = std::get_if<CartridgeFault>(&loaded)) return *fault;
    return std::nullopt;
}

TEST(Cartridge, NamesEachKindOfFault) {
    const Bytes image = dot_image();
    constexpr usize rules = sizeof(ImageHeader) + sizeof(u32);
    Bytes flipped = image;
    flipped[500] ^= std::byte{1};
    EXPECT_EQ(fault_of(image), std::nullopt);
    EXPECT_EQ(fault_of({}), CartridgeFault::not_a_cartridge);
    EXPECT_EQ(fault_of(patched(image, 0, 'N')), CartridgeFault::not_a_cartridge);
    EXPECT_EQ(fault_of(flipped), CartridgeFault::damaged);
    EXPECT_EQ(fault_of({image.begin(), image.end() - 4}), CartridgeFault::damaged);
    EXPECT_EQ(fault_of(patched(image, offsetof(ImageHeader, version), 3)),
              CartridgeFault::newer_format);
    EXPECT_EQ(fault_of(patched(image, sizeof(ImageHeader), 1000)), CartridgeFault::inconsistent);
    EXPECT_EQ(fault_of(patched(image, rules, 'x')), CartridgeFault::unknown_program);
    EXPECT_EQ(fault_of(patched(image, rules + offsetof(RulesHeader, revision), 2)),
              CartridgeFault::newer_rules);
    EXPECT_EQ(fault_of(patched(image, rules + offsetof(RulesHeader, tuning), -1)),
              CartridgeFault::unfit_for_program);
}

// The sanitizers watch the ones that load.
TEST(Cartridge, AMutatedImageIsRefusedOrSafeToPlay) {
    for (const Game& original : loader().open_bundled()) {
        const Bytes image(original.cartridge().image().begin(), original.cartridge().image().end());
        std::mt19937 random(1);
        int played = 0;
        for (unsigned trial = 0; trial < 200; ++trial) {
            Bytes mutant = image;
            for (int change = 0; change < 4; ++change) {
                // Half the changes fall near the front, where the rules are.
                const usize reach = change % 2 == 0 ? image.size() : 4000;
                mutant = patched(std::move(mutant), random() % reach, static_cast<u8>(random()));
            }
            auto loaded = Game::load(mutant, loader().catalog());
            if (!std::holds_alternative<Game>(loaded)) continue;
            Console console(std::get<Game>(loaded), {.level = 1});
            Masher masher(trial);
            for (int frame = 0; frame < 100; ++frame) console.step(masher.next());
            Picture picture{};
            console.render(picture);
            Samples samples;
            console.mix(samples);
            ++played;
        }
        EXPECT_GT(played, 0);
        EXPECT_LT(played, 200);
    }
}

}  // namespace
}  // namespace sixty::test
