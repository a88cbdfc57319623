// The maze game's SolverHooks: the inputs to try, the Evaluation of a state, and its StateKey.
#pragma once

#include "memory.hpp"

namespace sixty::maze {

inline constexpr std::array useful_inputs = {holding(Button::up), holding(Button::left),
                                             holding(Button::down), holding(Button::right)};

Survey survey(const Rules& rules, const Memory& memory);
Evaluation evaluate(const Rules& rules, const Survey& survey, const Memory& memory);
void make_key(const Rules& rules, const Memory& memory, int frames, StateKey& key);

}  // namespace sixty::maze
