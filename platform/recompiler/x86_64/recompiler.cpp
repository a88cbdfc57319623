#include "sixty/platform/recompiler/recompiler.hpp"

#include "sixty/platform/recompiler/x86_64/emitter.hpp"

namespace sixty::recompiler {
namespace {

class RecompiledCode final : public cpu::NativeCode {
public:
    explicit RecompiledCode(const cpu::Code& code)
        : blocks_(code),
          assembler_(code.instructions.size()),
          enter_(emit(assembler_, code, blocks_)) {}

    cpu::Stop run(const cpu::Code& code, u32 entry, cpu::Registers& registers,
                  cpu::MemoryMap& memory, u32 budget) const override {
        if (code.index_at(entry) >= code.size())
            return cpu::run(code, entry, registers, memory, budget);
        Context context{registers, entry, 0, budget, &memory.tables()};
        cpu::Stop stop;
        do {
            stop = run_until_interpreted_jump(code, context, memory);
            context.target = stop.address;
            context.budget = stop.budget_left;
        } while (stop.trap == cpu::Trap::none && stop.address != cpu::exit_address);
        registers = context.registers;
        return stop;
    }

private:
    // Runs generated code for as long as it can go, and then the interpreter up to its next jump.
    cpu::Stop run_until_interpreted_jump(const cpu::Code& code, Context& context,
                                         cpu::MemoryMap& memory) const {
        if (blocks_.is_entry(code.index_at(context.target))) {
            enter_(&context);
            if (context.target == no_jump) {
                context.budget += blocks_.left_in_block(context.index);
                context.target = code.address_of(context.index);
            } else if (code.index_at(context.target) >= code.size()) {
                return {cpu::trap_for_leaving(context.target), code.address_of(context.index),
                        context.target, static_cast<u32>(context.budget)};
            }
        }
        return cpu::run_to_jump(code, context.target, context.registers, memory,
                                static_cast<u32>(context.budget));
    }

    Blocks blocks_;
    Assembler assembler_;
    EntryFunction enter_;
};

}  // namespace

std::unique_ptr<cpu::NativeCode> recompile(const cpu::Code& code) {
    try {
        return std::make_unique<RecompiledCode>(code);
    } catch (const Xbyak::Error& error) {
        if (error != Xbyak::ERR_CANT_ALLOC && error != Xbyak::ERR_CANT_PROTECT) throw;
        return nullptr;
    }
}

}  // namespace sixty::recompiler
