// The program's side of the binary interface. This runs on the console's CPU: it receives each
// call, turns the mapped regions into the arguments that a Program's hook takes, and writes back
// what the hook gives.
#include "describe.hpp"

// The linker makes this another name for the game's own Program.
extern "C" const sixty::Program sixty_program;

namespace sixty::sdk {
namespace {

// `draw` builds its Scene right in the result region, so the two layouts must agree.
static_assert(sizeof(Scene) == sizeof(abi::Scene));
static_assert(sizeof(FarPlane) == sizeof(abi::Scene::FarPlane));
static_assert(offsetof(Scene, far_planes) == offsetof(abi::Scene, far_planes));
static_assert(offsetof(Scene, lower_nametables) == offsetof(abi::Scene, lower_nametables));

// Points `table` at the records that `next` has the count of, and moves `next` past them. An
// older cartridge lacks the last tables, which are then empty.
template <class Record>
void take_table(const u32*& next, const u32* end, View<Record>& table) {
    u32 count = 0;
    if (next != end) [[likely]]
        count = *next++;
    table = {reinterpret_cast<const Record*>(next), count};
    if constexpr (sizeof(Record) % sizeof(u32) == 0) {
        next += count * (sizeof(Record) / sizeof(u32));
    } else {
        next += (table.size_bytes() + sizeof(u32) - 1) / sizeof(u32);
    }
}

// This runs in every call, and the console has already checked the section, so it checks nothing.
template <class Tables>
[[gnu::flatten]] void find_tables(Tables& tables, u32 start, u32 size) {
    const u32* next = at<const u32>(start);
    const u32* const end = at<const u32>(start + size);
    std::apply([&](auto&... table) { (take_table(next, end, table), ...); }, tables.in_order());
}

template <class Record>
View<Record> view_of(abi::Slice slice) {
    return {at<const Record>(slice.address), slice.count};
}

LevelMap argument_map() {
    const abi::Map& map = *at<const abi::Map>(abi::argument_start);
    return {map.columns, map.rows, view_of<u8>(map.cells), view_of<ObjectRecord>(map.objects),
            view_of<u16>(map.baked)};
}

// The sizes of the cartridge's sections, as the console passes them.
struct SectionSizes {
    u32 rules;
    u32 art;
    u32 sound;
};

void draw(const Ram& ram, SectionSizes sizes) {
    // See the definition of Cartridge::open, below.
    *at<SectionSizes>(abi::result_start) = sizes;
    const auto opened = Cartridge::open({});
    const Cartridge& cartridge = *std::get_if<Cartridge>(&opened);

    Scene& scene = *std::construct_at(at<Scene>(abi::result_start));
    scene.banks = cartridge.art().banks;
    scene.sprite_palettes = cartridge.art().header[0].sprite_palettes;
    if (sixty_program.draw != nullptr) sixty_program.draw(cartridge, ram, scene);
}

void bake(WordWriter& out) {
    const auto baked_map = sixty_program.bake(argument_map());
    const auto write_complaint = [&](const auto& complaint) {
        out.counted(complaint.cause_and_mend);
        out.words(complaint.column, complaint.row);
    };
    out.list(baked_map.complaints, write_complaint);
    out.counted(baked_map.baked);
    out.list(baked_map.warnings, write_complaint);
}

void budgets(WordWriter& out) {
    out.list(sixty_program.budgets(argument_map()), [&](const Budget& budget) {
        out.counted(budget.name);
        out.words(budget.used, budget.limit);
    });
}

void evaluate(WordWriter& out, const Rules& rules, const Ram& ram, u32 survey_bytes) {
    // The hook takes a vector, but copying a survey on every frame would cost far more than the
    // hook itself. These are the three pointers of a libc++ vector that holds the mapped bytes.
    const std::array pointers = {abi::argument_start, abi::argument_start + survey_bytes,
                                 abi::argument_start + survey_bytes};
    static_assert(sizeof pointers == sizeof(Survey));
    const Survey* survey = reinterpret_cast<const Survey*>(&pointers);
    // This keeps the optimiser from reasoning about the type of what is stored there.
    asm volatile("" : "+r"(survey) : : "memory");

    const auto state = sixty_program.guide.stand(rules, *survey, ram);
    out.words(state.verdict, state.distance, state.x, state.y, state.stage);
}

void state_key(WordWriter& out, const Rules& rules, const Ram& ram) {
    StateKey key;
    sixty_program.guide.liken(rules, ram, *at<const int>(abi::argument_start), key);
    out.words(key.hash(), key.hash() >> 32);
}

void locate(WordWriter& out, const Rules& rules, const Ram& ram) {
    const auto hero = sixty_program.lens.locate(rules, ram);
    out.words(hero.level, hero.x, hero.y, hero.camera_x, hero.dying, hero.camera_y);
}

void hitboxes(WordWriter& out, const Rules& rules, const Ram& ram) {
    out.list(sixty_program.lens.outline(rules, ram), [&](const auto& hitbox) {
        out.words(hitbox.box.left, hitbox.box.top, hitbox.box.right, hitbox.box.bottom,
                  hitbox.kind);
    });
}

}  // namespace

// Returns the size of the result.
extern "C" u32 sixty_entry(Hook hook, u32 rules_bytes, u32 art_bytes, u32 sound_bytes,
                           u32 argument_bytes) {
    const Program& program = sixty_program;
    // Every table is about to be set, so clearing them first would be wasted.
    alignas(Rules) std::array<std::byte, sizeof(Rules)> room;
    Rules& rules = *reinterpret_cast<Rules*>(room.data());
    find_tables(rules, abi::rules_start, rules_bytes);
    Ram& ram = *at<Ram>(abi::ram_start);
    WordWriter out;
    switch (hook) {
    case Hook::describe: describe(out, program); break;
    case Hook::start: program.start(rules, ram); break;
    case Hook::update: program.update(rules, ram); break;
    case Hook::draw: draw(ram, {rules_bytes, art_bytes, sound_bytes}); break;
    case Hook::bake: bake(out); break;
    case Hook::budgets: budgets(out); break;
    case Hook::reload: program.carry_on(rules, ram); break;
    case Hook::survey: out.counted(program.guide.survey(rules, ram)); break;
    case Hook::evaluate: evaluate(out, rules, ram, argument_bytes); break;
    case Hook::state_key: state_key(out, rules, ram); break;
    case Hook::locate: locate(out, rules, ram); break;
    case Hook::hitboxes: hitboxes(out, rules, ram); break;
    case Hook::merge_battery:
        program.merge_battery(rules, ram, *at<const Ram>(abi::argument_start));
        break;
    }
    return out.size();
}

}  // namespace sixty::sdk

namespace sixty {

// Only this function can make a Cartridge. On the CPU there is just one, which the console has
// checked and mapped, so it ignores its argument. `draw` leaves the sections' sizes for it.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the host declares it so.
std::variant<Cartridge, CartridgeFault> Cartridge::open(std::vector<std::byte> /*image*/) {
    const auto sizes = *sdk::at<const sdk::SectionSizes>(abi::result_start);
    Cartridge cartridge;
    sdk::find_tables(cartridge.rules_, abi::rules_start, sizes.rules);
    sdk::find_tables(cartridge.art_, abi::art_start, sizes.art);
    sdk::find_tables(cartridge.score_, abi::sound_start, sizes.sound);
    cartridge.rules_hash_ = *sdk::at<const u64>(abi::argument_start);
    return cartridge;
}

}  // namespace sixty
