// Vertical motion by a jump from the cartridge. While the button is held, the rise is read from a
// table. After a release or the apex, each frame adds gravity to the speed and then moves.
#pragma once

#include "sixty/core/base/field.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

// A Jump views the tables of one jump in the cartridge's rules.
class Jump {
public:
    // The cartridge must have a jump. An index past the last means the last.
    Jump(const Rules& rules, usize index) : rules_(&rules), record_(&pick(rules.jumps, index)) {}

    const JumpRecord& record() const { return *record_; }
    const JumpTier& tier(usize index) const { return pick(tiers(), index); }
    View<RiseStep> rise(usize tier_index) const {
        return tier(tier_index).rise.in(rules_->rise_steps);
    }
    int fall_gravity(usize tier_index, usize frame) const {
        return pick(tier(tier_index).fall_gravities.in(rules_->fall_gravities), frame);
    }

    // Returns the height in pixels of the tier that rises highest.
    int height() const;
    // Returns the tier for a take-off at this speed, which is in 1/256 px a frame and of either
    // sign.
    u8 tier_for(int sideways_speed) const;

private:
    View<JumpTier> tiers() const { return record_->tiers.in(rules_->jump_tiers); }

    const Rules* rules_;
    const JumpRecord* record_;
};

struct Flight {
    enum class Phase : u8 { grounded, rising, coasting, falling };

    Speed SIXTY_FIELD(speed, "Downward speed, in px a frame", .shown_as = "vy");
    Phase SIXTY_FIELD(phase, "Coasting is a rise after the release", .shown_as = "flight");
    u8 SIXTY_FIELD(tier, "The tier that the speed at take-off picked", .shown_as = "jump_tier");
    u16 SIXTY_FIELD(frames, "Frames into the rise or the fall", .shown_as = "flight_frames");

    bool grounded() const { return phase == Phase::grounded; }
    bool going_up() const { return phase == Phase::rising || phase == Phase::coasting; }

    void take_off(const Jump& jump, int sideways_speed);
    // Starts a rise that the button does not prolong, such as a bounce or a throw.
    void launch(int upward_speed) { enter(Phase::coasting, -upward_speed); }
    // Starts a fall from zero speed, as after walking off a ledge or hitting a ceiling.
    void drop() { enter(Phase::falling, 0); }
    void land() { enter(Phase::grounded, 0); }

    // Returns how far down to move on this frame.
    Fixed advance(const Jump& jump, bool button_held);
    // This overload applies a constant gravity, for bodies that never jump. Both arguments are in
    // 1/256 px.
    Fixed advance(int gravity, int fall_cap);

private:
    void enter(Phase next, int next_speed) {
        phase = next;
        speed = Speed::from_raw(next_speed);
        frames = 0;
    }
};

enum class Contact : u8 { none, floor, ceiling };

// Moves a body by what `advance` returned. A floor lands it, a ceiling ends its rise, and a body
// that stands on nothing starts to fall. Returns what it ran into on this frame.
Contact fly(Body& body, Flight& flight, Size size, Fixed distance, const Terrain auto& terrain) {
    if (flight.grounded()) {
        if (!stands_on_floor(body, size, terrain)) flight.drop();
        return Contact::none;
    }
    if (!move_down(body, size, distance, terrain)) return Contact::none;
    if (distance < Fixed{}) {
        flight.drop();
        return Contact::ceiling;
    }
    flight.land();
    return Contact::floor;
}

// For tables that are written by hand.
inline constexpr auto flight_phase_names = enum_names<Flight::Phase>;
inline constexpr auto flight_fields = fields_of<Flight>;

}  // namespace sixty
