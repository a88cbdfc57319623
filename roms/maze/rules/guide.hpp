// What the game tells the solver.
#pragma once

#include "sixty/core/console/guide.hpp"

namespace sixty::maze {

inline constexpr std::array useful_inputs = {holding(Button::up), holding(Button::left),
                                             holding(Button::down), holding(Button::right)};

Survey survey(const Rules& rules, const Ram& ram);
Standing stand(const Rules& rules, const Survey& survey, const Ram& ram);
void liken(const Rules& rules, const Ram& ram, int frames, Likeness& likeness);

}  // namespace sixty::maze
