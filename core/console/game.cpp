#include "sixty/core/console/game.hpp"

#include <algorithm>

#include "sixty/core/console/battery.hpp"
#include "sixty/core/video/tile_cache.hpp"

namespace sixty {
namespace {

template <usize Size>
bool within_limits(View<Setting> settings, const Block<Size>& values) {
    for (const Setting& setting : settings) {
        for (usize index = 0; index < setting.count; ++index) {
            const usize offset = setting.offset + index * sizeof(i32);
            if (offset >= Size) return false;
            const auto value = values.template read<i32>(offset);
            if (value < setting.least || value > setting.most) return false;
        }
    }
    return true;
}

// Checks the cartridge against the program's schema, so that the program can rely on the ranges
// that it declared even if the cartridge is untrusted.
bool fits(const Cartridge& cartridge, const Schema& schema) {
    const Rules& rules = cartridge.rules();
    const auto level_fits = [&](const LevelRecord& level) {
        return within_limits(schema.level_settings, level.settings);
    };
    const auto object_fits = [&](const ObjectRecord& object) {
        return object.object_class < schema.object_classes.size() &&
               within_limits(schema.object_classes[object.object_class].properties,
                             object.properties);
    };
    const auto cell_fits = [&](u8 kind) { return kind == 0 || kind < schema.tile_kinds.size(); };
    return within_limits(schema.tuning, rules.header[0].tuning) &&
           std::all_of(rules.levels.begin(), rules.levels.end(), level_fits) &&
           std::all_of(rules.objects.begin(), rules.objects.end(), object_fits) &&
           std::all_of(rules.cells.begin(), rules.cells.end(), cell_fits) &&
           (!schema.uses_jumps || !rules.jumps.empty()) &&
           cartridge.art().animations.size() == schema.animations.size() &&
           cartridge.art().screens.size() == schema.screens.size();
}

std::shared_ptr<const TileCache> cache_tiles(const Art& art) {
    std::vector<FarPlane> planes(art.far_planes.size());
    std::transform(art.far_planes.begin(), art.far_planes.end(), planes.begin(),
                   [&](const FarPlaneRecord& plane) {
                       return FarPlane{.tiles = plane.tiles.in(art.far_tiles),
                                       .patterns = plane.patterns.in(art.far_patterns),
                                       .columns = plane.columns};
                   });
    return std::make_shared<const TileCache>(art.banks, planes);
}

}  // namespace

Game::Game(SharedProgram program, Cartridge cartridge)
    : program_(std::move(program)),
      cartridge_(std::move(cartridge)),
      tile_cache_(cache_tiles(cartridge_.art())) {}

Game::Loaded Game::load(std::vector<std::byte> image, const Catalog& catalog) {
    auto opened = Cartridge::open(std::move(image));
    if (const auto* fault = std::get_if<CartridgeFault>(&opened)) return *fault;
    auto program = catalog.load(std::get<Cartridge>(opened));
    if (const auto* fault = std::get_if<CartridgeFault>(&program)) return *fault;
    return join(std::get<SharedProgram>(std::move(program)),
                std::get<Cartridge>(std::move(opened)));
}

Game::Loaded Game::with_cartridge(std::vector<std::byte> image) const {
    auto opened = Cartridge::open(std::move(image));
    if (const auto* fault = std::get_if<CartridgeFault>(&opened)) return *fault;
    return join(program_, std::get<Cartridge>(std::move(opened)));
}

std::optional<Game> Game::interpreted() const {
    if (program_->can_fault()) return *this;
    const auto loaded = load_compiled(cartridge_.sections().program);
    const auto* const program = std::get_if<SharedProgram>(&loaded);
    return program == nullptr ? std::nullopt : std::optional(Game(*program, cartridge_));
}

Game::Loaded Game::join(SharedProgram program, Cartridge cartridge) {
    const RulesHeader& header = cartridge.rules().header[0];
    if (header.program.text() != program->name || header.revision > program->revision ||
        !fits(cartridge, program->schema))
        return CartridgeFault::unfit_for_program;
    return Game(std::move(program), std::move(cartridge));
}

HookResult<Ram> Game::power_on(const Boot& boot, Monitor* monitor) const {
    return start(boot.level, boot.jump, boot.battery, monitor);
}

HookResult<Ram> Game::start(u16 level, u8 jump, std::span<const std::byte> kept,
                            Monitor* monitor) const {
    HookResult<Ram> started{ram_with_battery(*program_, kept)};
    Ram& ram = started.value;
    ram.as<System>().start_level = level;
    ram.as<System>().start_jump = jump;
    const Ram blank = ram;
    started.fault = program_->start(cartridge_, ram, monitor);
    if (started.fault) ram = blank;
    return started;
}

std::optional<Fault> Game::step(Ram& ram, Input input, Monitor* monitor) const {
    if (input.reset || input.power) {
        const HookResult<Ram> started =
            start(ram.as<System>().start_level, ram.as<System>().start_jump, battery(ram), monitor);
        if (started.fault) return started.fault;
        ram = started.value;
    }
    auto& system = ram.as<System>();
    ++system.frame;
    system.last_pads = system.pads;
    system.pads = input.pads;
    system.sound.begin_frame();
    return program_->update(cartridge_, ram, monitor);
}

std::optional<Fault> Game::render(const Ram& ram, Picture& picture, SpriteLimit limit) const {
    // `draw` replaces the whole scene, which is too large to clear twice.
    alignas(Scene) std::array<std::byte, sizeof(Scene)> room;
    Scene& scene = *std::launder(reinterpret_cast<Scene*>(room.data()));
    const std::optional<Fault> fault = draw(ram, scene);
    sixty::render(scene, tile_cache(), picture, limit);
    return fault;
}

std::span<const std::byte> Game::battery(const Ram& ram) const {
    return std::span(ram.bytes).subspan(program_->battery.offset, program_->battery.size);
}

std::optional<std::vector<std::byte>> Game::merge_batteries(
    std::span<const std::byte> own, std::span<const std::byte> other) const {
    Ram ram = ram_with_battery(*program_, own);
    if (!program_->has(Hook::merge_battery) ||
        program_->merge_battery(cartridge_, ram, ram_with_battery(*program_, other)))
        return std::nullopt;
    return std::vector(battery(ram).begin(), battery(ram).end());
}

}  // namespace sixty
