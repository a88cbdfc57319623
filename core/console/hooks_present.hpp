// Computes the bit mask of the hooks that a Program defines. The console and the entry code in
// tools/sdk both use it.
#pragma once

#include "sixty/core/console/abi.hpp"
#include "sixty/core/console/program.hpp"

namespace sixty {

inline u32 hooks_present(const Program& program) {
    const auto bit_if = [](auto* function, Hook hook) {
        return function != nullptr ? hook_bit(hook) : 0;
    };
    return bit_if(program.start, Hook::start) | bit_if(program.update, Hook::update) |
           bit_if(program.draw, Hook::draw) | bit_if(program.bake, Hook::bake) |
           bit_if(program.budgets, Hook::budgets) | bit_if(program.carry_on, Hook::reload) |
           bit_if(program.guide.survey, Hook::survey) |
           bit_if(program.guide.stand, Hook::evaluate) |
           bit_if(program.guide.liken, Hook::state_key) |
           bit_if(program.lens.locate, Hook::locate) |
           bit_if(program.lens.outline, Hook::hitboxes) |
           bit_if(program.merge_battery, Hook::merge_battery);
}

}  // namespace sixty
