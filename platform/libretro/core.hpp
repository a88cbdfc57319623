// A console as a libretro front end sees it. All that decides the next frame is in the saved
// state, which is what rewind, run-ahead and netplay need.
#pragma once

#include <string>

#include <libretro.h>

#include "sixty/core/console/console.hpp"
#include "sixty/core/console/ram_migration.hpp"

namespace sixty::libretro {

struct FrontEnd {
    retro_environment_t environment = nullptr;
    retro_video_refresh_t show = nullptr;
    retro_audio_sample_batch_t play = nullptr;
    retro_input_poll_t poll = nullptr;
    retro_input_state_t input = nullptr;

    void describe_ports() const;
    void describe_buttons() const;
    // Reports an error on the screen and in the log.
    void complain(const std::string& message) const;
};

class Core {
public:
    // Returns null, after reporting the cause through the front end, if the game cannot be loaded.
    static std::unique_ptr<Core> load(const FrontEnd& front_end, std::span<const std::byte> image,
                                      const Catalog& catalog);

    Core(const FrontEnd& front_end, const Game& game);

    void run();
    void reset();

    static usize state_size();
    bool save(std::span<std::byte> to) const;
    bool restore(std::span<const std::byte> from);

    // Returns the RETRO_MEMORY_* region, or an empty span if there is none of that kind. Its
    // address is stable for the life of the core.
    std::span<std::byte> memory(unsigned kind);

private:
    Pad read_pad(unsigned port) const;
    void show_picture(bool wanted);
    void play_sound(int wanted);
    void note_fault();

    // It is aligned so that no vector store straddles two cache lines.
    alignas(64) std::array<u32, usize{screen_width} * screen_height> pixels_{};
    // The pictures take turns, so that only what differs from the last is turned into pixels.
    std::array<Picture, 2> pictures_{};
    usize shown_ = 0;
    const FrontEnd& front_end_;
    Console console_;
    u64 layout_hash_;
    std::optional<Fault> shown_fault_;
    std::string fault_text_;
};

}  // namespace sixty::libretro
