// One call into a compiled program. It starts with a memory map that holds only the program and an
// empty stack, scratch and result, so it can see nothing that an earlier call left behind.
#pragma once

#include <memory>

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/core/console/fault.hpp"
#include "sixty/core/console/hook_limits.hpp"
#include "sixty/core/console/monitor.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/cpu/native_code.hpp"

namespace sixty {

// A program image whose header has been checked.
struct Executable {
    std::vector<std::byte> image;
    u32 entry = 0;
    cpu::Code code;
    std::unique_ptr<cpu::NativeCode> native{};  // The code is interpreted if this is null.
};

class Call {
public:
    Call(const Executable& executable, Hook hook);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    // Each of these maps more data into the program's memory. RAM is writable only if it is passed
    // as non-const.
    void show_rules(const Cartridge& cartridge);
    void show_art_and_sound(const Cartridge& cartridge);
    void show_ram(const Ram& ram);
    void show_ram(Ram& ram);
    void show_argument(std::span<const std::byte> bytes);

    std::optional<Fault> run(Monitor* monitor = nullptr);

    // After a run, this returns the bytes that the program says it wrote. It is empty if the size
    // that the program gave exceeds the result region.
    std::span<const std::byte> result();
    Fault bad_result() const { return {Fault::Kind::bad_result, hook_, frame_}; }
    cpu::MemoryMap& memory() { return memory_; }

private:
    cpu::Stop run_from(u32 address, u32 budget);
    // Carries out an ECALL. If the request is a bad one, this turns `stop` into its trap, and
    // returns false.
    bool serve(cpu::Stop& stop, Monitor* monitor);
    Fault::Kind kind_of(const cpu::Stop& stop) const;

    const Executable& executable_;
    Hook hook_;
    u32 frame_ = 0;
    cpu::Registers registers_{};
    cpu::MemoryMap memory_;

    // These buffers are left uninitialised, since the memory map clears what the program touches.
    // Hooks that run during a frame use `small_room_`, and so allocate nothing.
    std::array<std::byte, abi::stack_bytes> stack_;
    std::array<std::byte, frame_limits.scratch_bytes + frame_limits.result_bytes> small_room_;
    std::unique_ptr<std::byte[]> large_room_;  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace sixty
