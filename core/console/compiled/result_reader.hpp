// Reads what each hook of a compiled program gives. A result is untrusted, so a position is clamped
// to a range in which the tools' arithmetic cannot overflow, and any other value that is out of
// range makes the result bad.
#pragma once

#include "sixty/core/console/compiled/word_reader.hpp"
#include "sixty/core/console/program.hpp"
#include "sixty/core/cpu/memory_map.hpp"

namespace sixty {

BakeResult read_bake_result(WordReader& in);
std::vector<Budget> read_budgets(WordReader& in);
Evaluation read_evaluation(WordReader& in);
HeroLocation read_location(WordReader& in);
std::vector<Hitbox> read_hitboxes(WordReader& in);

// Copies the scene out of the result region. Returns false, and leaves the scene blank, if it
// points at memory that is missing or that does not outlast the call.
bool read_scene(cpu::MemoryMap& memory, Scene& scene);

}  // namespace sixty
