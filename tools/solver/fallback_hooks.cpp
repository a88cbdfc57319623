#include "sixty/tools/solver/fallback_hooks.hpp"

namespace sixty::solver {
namespace {

// Finds the first field with a name such as `x` or `hero.x`.
std::optional<RamValue> find_coordinate(View<Field> fields, std::string_view name) {
    for (const RamValue& value : list_values(fields)) {
        if (value.field->name == name) return value;
    }
    return std::nullopt;
}

int read_coordinate(const std::optional<RamValue>& value, const Ram& ram) {
    return value ? saturate<i32>(value->read(ram) >> value->field->type.fraction_bits) : 0;
}

}  // namespace

FallbackHooks::FallbackHooks(const Game& game, usize level)
    : game_(game),
      x_(find_coordinate(game.program().ram, "x")),
      y_(find_coordinate(game.program().ram, "y")) {
    if (level == 0) return;
    const View<ObjectClass> classes = game.program().schema.object_classes;
    const Rules& rules = game.rules();
    for (const ObjectRecord& object : rules.map(rules.level(level - 1)).objects) {
        if (object.object_class < classes.size() && classes[object.object_class].name == "goal")
            goals_.push_back(box_of(object));
    }
}

std::vector<Pad> FallbackHooks::inputs() {
    std::vector<Pad> pads;
    for (const Pad button : {holding(), holding(Button::a), holding(Button::b)}) {
        for (const Pad direction : {holding(Button::right), holding(Button::left),
                                    holding(Button::up), holding(Button::down), holding()}) {
            pads.push_back(direction | button);
        }
    }
    return pads;
}

HookResult<Evaluation> FallbackHooks::evaluate(const Ram& ram) const {
    HookResult<HeroLocation> hero{{.x = read_coordinate(x_, ram), .y = read_coordinate(y_, ram)}};
    if (game_.program().has(Hook::locate)) hero = game_.program().locate(game_.cartridge(), ram);
    Evaluation evaluation{.distance = distance_to_goal({hero.value.x, hero.value.y}),
                          .x = hero.value.x,
                          .y = hero.value.y};
    if (hero.value.dying || outcome_of(ram) == Outcome::lost) evaluation.verdict = Verdict::failed;
    if (outcome_of(ram) == Outcome::won) evaluation.verdict = Verdict::won;
    return {evaluation, hero.fault};
}

u64 FallbackHooks::key_of(const Ram& ram) {
    const auto& system = ram.as<System>();
    StateKey key;
    key.add(system.frame, system.held().has(Button::a), system.held().has(Button::b));
    return key.hash() ^ hash_bytes(std::span(ram.bytes).subspan(sizeof(System)));
}

u32 FallbackHooks::distance_to_goal(Point from) const {
    i64 least = goals_.empty() ? 0 : INT32_MAX;
    const auto outside = [](i64 at, i64 first, i64 last) {
        return std::max<i64>({first - at, at - last, 0});
    };
    for (const Box& goal : goals_) {
        least = std::min(
            least, outside(from.x, goal.left, goal.right) + outside(from.y, goal.top, goal.bottom));
    }
    return static_cast<u32>(least);
}

}  // namespace sixty::solver
