// The catalog lists the programs that a host carries itself, and chooses how a program is run: as
// built-in code, recompiled or interpreted. Built-in code is only an optimisation: it replaces a
// cartridge's program image when that image is byte for byte the one that this build compiled from
// the same source.
#pragma once

#include "sixty/core/base/embedded_files.hpp"
#include "sixty/core/console/compiled/compiled_program.hpp"

namespace sixty {

enum class CpuChoice : u8 {
    fastest,
    // These two run the image, even if there is matching built-in code.
    interpreter,
    recompiler,
};

struct KnownProgram {
    std::string_view name;
    u32 revision = 0;
    std::span<const std::byte> image;  // Empty if the build had no compiler for the CPU.
    // This is null for a program that is kept only as an image, such as a frozen (released)
    // revision.
    const Program* built_in = nullptr;
};

class Catalog {
public:
    Catalog() = default;
    // `images` has the built-in programs' images under their names. `frozen` has the images of
    // released revisions, under names such as "maze-1".
    explicit Catalog(Programs built_in, const EmbeddedFiles& images = {},
                     const EmbeddedFiles& frozen = {});

    CpuChoice cpu() const { return cpu_; }
    void choose_cpu(CpuChoice cpu) { cpu_ = cpu; }
    // A catalog that has been given no recompiler interprets instead.
    void use_recompiler(Recompiler recompiler) { recompiler_ = recompiler; }

    // The built-in programs come first, in the order in which they were given.
    View<KnownProgram> programs() const { return programs_; }

    // Returns the program to pack with a source folder that has no code of its own, or null.
    const KnownProgram* find_to_pack(std::string_view name, u32 revision) const;
    // Returns the program that a cartridge with no program section names, or null.
    const KnownProgram* find_for(const Cartridge& cartridge) const;

    std::variant<SharedProgram, BadProgram> load(std::span<const std::byte> image) const;
    std::variant<SharedProgram, CartridgeFault> load(const Cartridge& cartridge) const;

private:
    const KnownProgram* find_frozen(std::string_view name, u32 revision) const;
    const KnownProgram* find_built_in(std::string_view name, u32 revision) const;

    std::vector<KnownProgram> programs_;
    CpuChoice cpu_ = CpuChoice::fastest;
    Recompiler recompiler_ = nullptr;
};

}  // namespace sixty
