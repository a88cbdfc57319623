// A program that is ready to run: its tables, and a function for each hook. It may be compiled code
// from a cartridge or code that is built into the host, and its users cannot tell which.
// It never changes, so any number of threads may call it at once.
#pragma once

#include <memory>

#include "sixty/core/console/fault.hpp"
#include "sixty/core/console/monitor.hpp"
#include "sixty/core/console/program.hpp"

namespace sixty {

// ProgramTables holds everything that a Program declares apart from its functions.
struct ProgramTables {
    std::string_view name;
    u32 revision = 0;
    u32 hooks = 0;  // The `hook_bit` of each hook that the program has.
    View<Field> ram{};
    RamRange battery{};
    Schema schema{};
    View<Pad> solver_inputs{};
    Names paces{};

    bool has(Hook hook) const { return (hooks & hook_bit(hook)) != 0; }
};

// Calling a hook that the program lacks does nothing, and gives an empty value.
class LoadedProgram : public ProgramTables {
public:
    LoadedProgram(const LoadedProgram&) = delete;
    LoadedProgram& operator=(const LoadedProgram&) = delete;
    virtual ~LoadedProgram() = default;

    // Only an image can fault. Built-in code is trusted, and runs without checks.
    bool can_fault() const { return can_fault_; }
    // Returns the hash of the program image that this program runs or replaces, or 0 if there is no
    // image.
    u64 image_hash() const { return image_hash_; }

    // A monitor may be null.
    virtual std::optional<Fault> start(const Cartridge& cartridge, Ram& ram,
                                       Monitor* monitor) const = 0;
    virtual std::optional<Fault> update(const Cartridge& cartridge, Ram& ram,
                                        Monitor* monitor) const = 0;
    virtual std::optional<Fault> reload(const Cartridge& cartridge, Ram& ram) const = 0;
    virtual std::optional<Fault> merge_battery(const Cartridge& cartridge, Ram& ram,
                                               const Ram& other) const = 0;
    // Replaces the whole scene, which is blank after a fault. The scene may point into the
    // program, the cartridge and RAM, so those must outlive it.
    virtual std::optional<Fault> draw(const Cartridge& cartridge, const Ram& ram, Scene& scene,
                                      Monitor* monitor) const = 0;

    virtual HookResult<BakeResult> bake(const LevelMap& map) const = 0;
    virtual HookResult<std::vector<Budget>> budgets(const LevelMap& map) const = 0;

    virtual HookResult<Survey> survey(const Cartridge& cartridge, const Ram& ram) const = 0;
    virtual HookResult<Evaluation> evaluate(const Cartridge& cartridge, const Survey& survey,
                                            const Ram& ram) const = 0;
    virtual HookResult<u64> state_key(const Cartridge& cartridge, const Ram& ram,
                                      int frames) const = 0;

    virtual HookResult<HeroLocation> locate(const Cartridge& cartridge, const Ram& ram) const = 0;
    virtual HookResult<std::vector<Hitbox>> hitboxes(const Cartridge& cartridge,
                                                     const Ram& ram) const = 0;

protected:
    LoadedProgram(const ProgramTables& tables, bool can_fault, u64 image_hash)
        : ProgramTables(tables), can_fault_(can_fault), image_hash_(image_hash) {}

private:
    bool can_fault_;
    u64 image_hash_;
};

using SharedProgram = std::shared_ptr<const LoadedProgram>;

}  // namespace sixty
