// Motion to and fro along a line, easing at each end. It is a function of time and needs no RAM.
#pragma once

#include "sixty/core/console/setting.hpp"

namespace sixty {

// The properties of an object that moves in this way.
struct PingPong {
    static constexpr int longest = 256;

    i32 SIXTY_SETTING(dx, Unit::pixels, -PingPong::longest, PingPong::longest,
                      "Rightward to the far end", .fallback = 0);
    i32 SIXTY_SETTING(dy, Unit::pixels, -PingPong::longest, PingPong::longest,
                      "Downward to the far end", .fallback = 0);
    i32 SIXTY_SETTING(period, Unit::frames, 30, 3600, "There and back", .fallback = 240);
    i32 SIXTY_SETTING(phase, Unit::frames, 0, 3600, "A head start", .fallback = 0);

    constexpr int moment(u32 time) const { return static_cast<int>((u64{time} + phase) % period); }
    constexpr bool outbound(u32 time) const { return 2 * moment(time) < period; }
    constexpr int x(u32 time) const { return along(dx, time); }
    constexpr int y(u32 time) const { return along(dy, time); }

private:
    // Smoothstep, 3t^2 - 2t^3, to the nearest pixel.
    constexpr int along(int distance, u32 time) const {
        if (distance == 0) return 0;
        const i64 whole = period;
        const i64 part = 2 * std::min<i64>(moment(time), whole - moment(time));
        const i64 cube = whole * whole * whole;
        return sign(distance) *
               static_cast<int>(
                   (magnitude(distance) * part * part * (3 * whole - 2 * part) + cube / 2) / cube);
    }
};

}  // namespace sixty
