#include "platforms.hpp"

namespace sixty::platformer {
namespace {

bool is_over(const Mover& rider, const Box& platform) {
    const Box box = rider.box();
    return box.left < platform.right && platform.left < box.right;
}

// Moves the rider vertically to put its feet at `y`. Returns false if it did not get there, as when
// a floor or ceiling is in the way.
[[gnu::noinline]] bool move_feet_to(World& world, const Mover& rider, int y) {
    Body& body = rider.body;
    move_down(body, rider.size,
              pixels(std::clamp(y - body.y.whole(), -screen_height, screen_height)),
              world.terrain());
    body.y = pixels(body.y.whole());
    return body.y.whole() == y;
}

[[gnu::noinline]] void land_on_platforms(World& world, const Mover& rider, int old_y) {
    each_platform_near(world, rider.box().grown(tile_size), [&](const Platform& platform) {
        const Box now = platform.now();
        if (rider.body.y.whole() < now.top || !is_over(rider, now)) return;
        if (old_y > std::max(now.top, platform.frame_before().top) ||
            !move_feet_to(world, rider, now.top))
            return;
        rider.flight.land();
        rider.platform = platform.number;
    });
}

}  // namespace

int Platform::period() const {
    return path_ == nullptr ? route_.swing.period : path_->properties.as<LinePath>().period(rules_);
}

Box Platform::range() const {
    if (path_ != nullptr)
        return box_of(*path_).grown(std::max<int>(object_.width, object_.height) + 1);
    const Box box = box_of(object_);
    const PingPong& swing = route_.swing;
    return {box.left + std::min(swing.dx, 0), box.top + std::min(swing.dy, 0),
            box.right + std::max(swing.dx, 0), box.bottom + std::max(swing.dy, 0)};
}

u32 Platform::time() const {
    if (!waits()) return state_.clock;
    const Ride* const ride = find_by(state_.rides, &Ride::platform, u32{number});
    return ride == nullptr ? 0 : ride->frames;
}

// On a path, the middle of the platform's top edge follows the line.
[[gnu::noinline]] Box Platform::at(u32 time) const {
    const Box box = box_of(object_);
    if (path_ == nullptr) return box.moved(route_.swing.x(time), route_.swing.y(time));
    const LinePoint point = path_->properties.as<LinePath>().at(rules_, time + route_.swing.phase);
    return box.moved(point.x - box.centre_x(), point.y - box.top);
}

// A ride lasts for one round trip, and another begins if the hero is still aboard.
void advance_rides(World& world) {
    if (!world.has(Feature::platforms)) return;
    auto& rides = world.state.rides;
    for (Ride& ride : rides) {
        if (world.object(ride.platform, Object::platform) == nullptr ||
            ++ride.frames > static_cast<u32>(Platform(world, ride.platform).period()))
            ride = {};
    }
    const u32 ridden = world.hero.platform;
    if (world.object(ridden, Object::platform) == nullptr || !Platform(world, ridden).waits() ||
        find_by(rides, &Ride::platform, ridden) != nullptr)
        return;
    // If every slot is taken, the platform that has been out longest goes back to its start.
    best_of(rides, [](const Ride& ride) {
        return ride.platform == 0 ? UINT32_MAX : ride.frames;
    }) = {1, ridden};
}

[[gnu::noinline]] void ride_platform(World& world, const Mover& rider) {
    if (world.object(rider.platform, Object::platform) == nullptr) return;
    const Platform platform(world, rider.platform);
    const Box now = platform.now();
    walk(world, rider,
         pixels(std::clamp(now.left - platform.frame_before().left, -screen_width, screen_width)));
    if (!move_feet_to(world, rider, now.top)) rider.platform = 0;
}

bool stays_aboard(World& world, const Mover& rider) {
    if (world.object(rider.platform, Object::platform) == nullptr || !rider.flight.grounded() ||
        !is_over(rider, Platform(world, rider.platform).now())) {
        rider.platform = 0;
    }
    return rider.platform != 0;
}

void board_platform(World& world, const Mover& rider, int old_y) {
    if (world.has(Feature::platforms) && !rider.flight.going_up())
        land_on_platforms(world, rider, old_y);
}

}  // namespace sixty::platformer
