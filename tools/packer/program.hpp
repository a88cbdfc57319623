// Chooses a source folder's program: the code that its manifest names, or else one from the
// catalog.
#pragma once

#include "sixty/core/console/catalog.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty {

struct ChosenProgram {
    SharedProgram program;
    std::vector<std::byte> image;  // Empty if the program exists only as built-in code.
    std::vector<std::string> warnings{};
};

ChosenProgram choose_program(const TomlValue& manifest, const SourceFolder& source,
                             const Catalog& catalog);

}  // namespace sixty
