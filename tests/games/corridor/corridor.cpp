// A game whose every reward can be worked out by hand. Left and Right move a pixel a frame, and the
// goal is 32 px away for each level number. Down loses, and Up gets the player stuck for good.
#include <algorithm>

#include "sixty/core/console/program.hpp"
#include "sixty/core/console/with_memory.hpp"

namespace sixty::corridor {
namespace {

struct Memory {
    System system;
    i16 SIXTY_FIELD(x);
    u16 SIXTY_FIELD(stuck);
};

int distance_left(const Memory& memory) {
    return std::max(32 * memory.system.start_level - memory.x, 0);
}

void update(const Rules& /*rules*/, Memory& memory) {
    const Pad pad = memory.system.held();
    if (pad.has(Button::up)) memory.stuck = 1;
    if (memory.stuck != 0) return;
    memory.x = static_cast<i16>(std::max(memory.x + pad.horizontal(), 0));
    if (pad.has(Button::down)) memory.system.set_outcome(Outcome::lost);
    if (distance_left(memory) == 0) memory.system.set_outcome(Outcome::won);
}

Evaluation evaluate(const Rules& /*rules*/, const Survey& /*survey*/, const Memory& memory) {
    Evaluation evaluation{.distance = static_cast<u32>(distance_left(memory)),
                          .x = memory.x,
                          .y = 100 * memory.stuck};
    if (memory.system.outcome == Outcome::lost) evaluation.verdict = Evaluation::Verdict::failed;
    if (memory.system.outcome == Outcome::won) evaluation.verdict = Evaluation::Verdict::won;
    return evaluation;
}

void make_key(const Rules& /*rules*/, const Memory& memory, int /*frames*/, StateKey& key) {
    key.add(memory.x, memory.stuck);
}

constexpr std::array inputs = {holding(Button::right), holding(Button::left), holding(Button::down),
                               holding(Button::up)};

}  // namespace

extern const Program program;
constexpr Program program = {
    .name = "corridor",
    .ram = fields_of<Memory>,
    .update = with_memory<update>,
    .draw = [](const Cartridge&, const Ram&, Scene&) {},
    .guide = {.inputs = inputs, .stand = with_memory<evaluate>, .liken = with_memory<make_key>},
};

}  // namespace sixty::corridor
