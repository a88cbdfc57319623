#include "sixty/core/console/game.hpp"

#include <algorithm>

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

// Rules may trust every range in their tables, even with a stranger's cartridge.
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

}  // namespace

std::variant<Game, CartridgeFault> Game::load(std::vector<std::byte> image, Programs programs) {
    auto opened = Cartridge::open(std::move(image));
    if (const auto* fault = std::get_if<CartridgeFault>(&opened)) return *fault;
    auto& cartridge = std::get<Cartridge>(opened);

    const RulesHeader& header = cartridge.rules().header[0];
    const Program* program = find_program(programs, header.program.text());
    if (program == nullptr) return CartridgeFault::unknown_program;
    if (header.revision > program->revision) return CartridgeFault::newer_rules;
    if (!fits(cartridge, program->schema)) return CartridgeFault::unfit_for_program;
    return Game(*program, std::move(cartridge));
}

Ram Game::power_on(const Boot& boot) const {
    return start(boot.level, boot.jump, boot.battery);
}

Ram Game::start(u16 level, u8 jump, std::span<const std::byte> kept) const {
    Ram ram;
    std::copy_n(kept.begin(), std::min(kept.size(), program_->battery.size),
                &ram.bytes[program_->battery.offset]);
    ram.as<System>().start_level = level;
    ram.as<System>().start_jump = jump;
    program_->start(rules(), ram);
    return ram;
}

void Game::step(Ram& ram, Input input) const {
    if (input.reset || input.power) {
        ram = start(ram.as<System>().start_level, ram.as<System>().start_jump, battery(ram));
    }
    auto& system = ram.as<System>();
    ++system.frame;
    system.last_pads = system.pads;
    system.pads = input.pads;
    system.sound.begin_frame();
    program_->update(rules(), ram);
}

void Game::draw(const Ram& ram, Scene& scene) const {
    // In place, since a scene is large.
    std::construct_at(&scene);
    scene.banks = cartridge_.art().banks;
    scene.sprite_palettes = cartridge_.art().header[0].sprite_palettes;
    program_->draw(cartridge_, ram, scene);
}

std::span<const std::byte> Game::battery(const Ram& ram) const {
    return std::span(ram.bytes).subspan(program_->battery.offset, program_->battery.size);
}

}  // namespace sixty
