// Uses each public name that has been changed since release 1.0.0, as a game of that time would.
// It only has to compile against the installed headers.
#include "sixty/core/console/guide.hpp"
#include "sixty/core/console/lens.hpp"
#include "sixty/core/console/program.hpp"

using namespace sixty;

constexpr Guide guide = {
    .survey = [](const Rules&, const Ram&) { return Survey{1}; },
    .stand = [](const Rules&, const Survey&,
                const Ram&) { return Standing{.verdict = Standing::Verdict::won, .stage = 1}; },
    .liken = [](const Rules&, const Ram&, int, Likeness& likeness) { likeness.add(1); },
};

constexpr Lens lens = {
    .locate = [](const Rules&, const Ram&) { return Whereabouts{.level = 1, .camera_x = 2}; },
    .outline = [](const Rules&,
                  const Ram&) { return std::vector{Outline{.kind = Outline::Kind::hero}}; },
};

constexpr Program program = {
    .name = "old",
    .bake = [](const LevelMap&) { return Baking{.complaints = {Baking::Complaint{"no"}}}; },
    .guide = guide,
    .carry_on = [](const Rules&, Ram&) {},
    .lens = lens,
};
static_assert(program.guide.stand != nullptr && Run{.first = 1, .count = 2}.fits(3));
