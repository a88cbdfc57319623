#include "sixty/core/console/compiled/result_reader.hpp"

#include "sixty/core/console/abi.hpp"

namespace sixty {
namespace {

constexpr usize longest_result_list = 1 << 16;

int read_position(WordReader& in) {
    constexpr int farthest = 1 << 24;
    return std::clamp(in.signed_word(), -farthest, farthest);
}

template <class Enum>
Enum read_enum(WordReader& in, Enum last) {
    return static_cast<Enum>(in.word_up_to(index_of(last)));
}

template <class To, class From>
void copy_bytes(To& to, const From& from) {
    static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To>);
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
}

// Turns a slice of the program's memory into a view of the host's.
template <class Record>
bool resolve(abi::Slice slice, cpu::MemoryMap& memory, const Scene& scene, View<Record>& view) {
    view = {};
    if (slice.count == 0) return true;
    const u64 size = u64{slice.count} * sizeof(Record);
    if (size > UINT32_MAX || slice.address % alignof(Record) != 0) return false;

    const std::byte* bytes = nullptr;
    constexpr u32 pattern_ram_start = abi::result_start + offsetof(abi::Scene, pattern_ram);
    if (const u32 offset = slice.address - pattern_ram_start;
        offset + size <= sizeof scene.pattern_ram) {
        bytes = reinterpret_cast<const std::byte*>(&scene.pattern_ram) + offset;
    } else if (const u32 region = cpu::MemoryMap::region_start(slice.address);
               region <= abi::sound_start || region == abi::ram_start) {
        bytes = memory.readable(slice.address, static_cast<u32>(size));
    }
    if (bytes == nullptr) return false;
    view = {reinterpret_cast<const Record*>(bytes), slice.count};
    return true;
}

}  // namespace

BakeResult read_bake_result(WordReader& in) {
    const auto read_complaint = [&] {
        return BakeResult::Complaint{in.text(), read_position(in), read_position(in)};
    };
    BakeResult result{in.list(longest_result_list, read_complaint), in.numbers<u16>()};
    if (!in.at_end()) result.warnings = in.list(longest_result_list, read_complaint);
    return result;
}

std::vector<Budget> read_budgets(WordReader& in) {
    return in.list(256, [&] { return Budget{in.text(), in.word(), in.word()}; });
}

Evaluation read_evaluation(WordReader& in) {
    return {read_enum(in, Evaluation::Verdict::failed), in.word(), read_position(in),
            read_position(in), in.word()};
}

HeroLocation read_location(WordReader& in) {
    return {read_position(in), read_position(in), read_position(in),
            read_position(in), in.word() != 0,    in.at_end() ? 0 : read_position(in)};
}

std::vector<Hitbox> read_hitboxes(WordReader& in) {
    return in.list(longest_result_list, [&] {
        return Hitbox{{read_position(in), read_position(in), read_position(in), read_position(in)},
                      read_enum(in, Hitbox::Kind::blocked_probe)};
    });
}

bool read_scene(cpu::MemoryMap& memory, Scene& scene) {
    abi::Scene drawn;
    std::memcpy(&drawn, memory.readable(abi::result_start, sizeof drawn), sizeof drawn);
    copy_bytes(scene.pattern_ram, drawn.pattern_ram);
    copy_bytes(scene.nametables, drawn.nametables);
    copy_bytes(scene.lower_nametables, drawn.lower_nametables);
    copy_bytes(scene.sprites, drawn.sprites);
    copy_bytes(scene.bands, drawn.bands);
    scene.backdrop = drawn.backdrop;
    scene.background_palettes = drawn.background_palettes;
    scene.sprite_palettes = drawn.sprite_palettes;
    scene.arrangement = static_cast<Arrangement>(drawn.arrangement);
    scene.background_table = drawn.background_table;
    scene.sprite_table = drawn.sprite_table;
    scene.tall_sprites = drawn.tall_sprites != 0;
    scene.hide_left_background = drawn.hide_left_background != 0;
    scene.hide_left_sprites = drawn.hide_left_sprites != 0;

    bool whole = resolve(drawn.banks, memory, scene, scene.banks);
    for (usize index = 0; index < scene.far_planes.size(); ++index) {
        const abi::Scene::FarPlane& from = drawn.far_planes[index];
        FarPlane& plane = scene.far_planes[index];
        plane = {{}, {}, from.palettes, from.columns, from.top, from.scroll_x};
        whole = whole && resolve(from.tiles, memory, scene, plane.tiles) &&
                resolve(from.patterns, memory, scene, plane.patterns);
    }
    if (!whole) scene = {};
    return whole;
}

}  // namespace sixty
