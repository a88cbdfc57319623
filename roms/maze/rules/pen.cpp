#include "pen.hpp"

namespace sixty::maze {
namespace {

constexpr usize last_ghost = ghost_count - 1;

// Returns the index of the first waiting ghost, or 0 if there is none. Ghost 0, the leader, never
// waits.
usize next_to_leave(const Round& round) {
    for (usize index = 1; index < ghost_count; ++index) {
        if (round.ghosts[index].state == Ghost::State::waiting) return index;
    }
    return 0;
}

void release(Round& round, usize index) {
    round.ghosts[index].state = Ghost::State::leaving;
    if (index != last_ghost) return;
    round.boosts_wait = 0;
    round.shared_counting = 0;
}

}  // namespace

void count_dot_for_pen(World& world) {
    Round& round = world.round;
    round.hungry_frames = 0;
    const usize next = next_to_leave(round);
    if (next == 0) return;
    u8& counter = round.shared_counting != 0 ? round.shared_dots : round.ghosts[next].dots;
    counter = saturate<u8>(counter + 1);
}

void count_hunger(World& world) {
    Round& round = world.round;
    if (++round.hungry_frames < world.settings.hungry_frames) return;
    round.hungry_frames = 0;
    if (const usize next = next_to_leave(round)) release(round, next);
}

void release_by_dots(World& world) {
    Round& round = world.round;
    const usize next = next_to_leave(round);
    if (next == 0) return;
    const bool shared_reached =
        round.shared_dots >= world.scaled(world.tuning.shared_pen_dots[next - 1]);
    // The last shared threshold releases no ghost. It switches back to the ghosts' own counters.
    if (shared_reached && next == last_ghost) round.shared_counting = 0;
    const bool own_reached =
        round.ghosts[next].dots >= world.scaled(world.settings.pen_dots[next - 1]);
    if (round.shared_counting != 0 ? shared_reached : own_reached) release(round, next);
}

}  // namespace sixty::maze
