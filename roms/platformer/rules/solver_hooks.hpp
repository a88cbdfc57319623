// The platformer's SolverHooks: the inputs to try, the Evaluation of a state, and its StateKey.
#pragma once

#include "memory.hpp"

namespace sixty::platformer {

// Right or Left with A alone steers a jump with B released, so that the next press of B can dash.
inline constexpr std::array useful_inputs = {
    holding(Button::right, Button::b),
    holding(Button::right, Button::b, Button::a),
    holding(Button::left, Button::b),
    holding(Button::left, Button::b, Button::a),
    holding(Button::down),
    holding(Button::a),
    holding(Button::right, Button::a),
    holding(Button::left, Button::a),
    holding(Button::up),
};

Survey survey(const Rules& rules, const Memory& memory);
Evaluation evaluate(const Rules& rules, const Survey& survey, const Memory& memory);
void make_key(const Rules& rules, const Memory& memory, int frames, StateKey& key);

}  // namespace sixty::platformer
