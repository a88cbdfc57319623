#include "sixty/platform/recompiler/x86_64/emitter.hpp"

#include <algorithm>
#include <cstring>

#include "sixty/platform/recompiler/x86_64/accesses.hpp"
#include "sixty/platform/recompiler/x86_64/arithmetic.hpp"

namespace sixty::recompiler {
namespace {

using Tables = cpu::MemoryMap::Tables;

// Generated code is limited by how fast the host can fetch it, so it pays to keep it short. The
// `tables` register points here, which lets most look-ups use an offset of one byte.
constexpr usize tables_middle = offsetof(Tables, starts);

// While generated code jumps to a computed address, or returns, eax has the context's `target` and
// ecx its `index`.
class Emitter {
public:
    Emitter(Assembler& x86, const cpu::Code& code, const Blocks& blocks)
        : x86_(x86), code_(code), blocks_(blocks), offsets_(code.instructions.size()) {}

    EntryFunction emit_program() {
        // The table comes first. It gives each entry's offset, and 0 for any other instruction.
        x86_.setSize(offsets_.size() * sizeof(u32));
        x86_.align();
        const auto function = x86_.getCurr<EntryFunction>();
        emit_entry_function();
        emit_shared_exits();
        for (index_ = 0; index_ < code_.instructions.size(); ++index_) emit_instruction();
        emit_handovers();
        for (const auto& [jump, target] : jumps_) x86_.aim(jump, offsets_[target]);
        std::memcpy(x86_.getCode<void*>(), offsets_.data(), offsets_.size() * sizeof(u32));
        x86_.finish();
        return function;
    }

private:
    // An open jump, and the instruction that it concerns.
    struct Link {
        u32 jump;
        u32 index;
    };

    const cpu::Instruction& current() const { return code_.instructions[index_]; }

    // Each of these follows a jump to `x86_.later()`, and says where that jump goes.
    void to_instruction(u32 target) { jumps_.push_back({x86_.offset(), target}); }
    void to_interpreter() { handovers_.push_back({x86_.offset(), index_}); }

    void emit_entry_function() {
        // Return addresses take 8 bytes each. The interpreter makes any call that is deeper.
        constexpr int host_stack_bytes = 2048;
        Assembler& x = x86_;
        // These are the registers that Windows has a function preserve. Other systems ask for
        // fewer.
        const std::array saved = {x.rbx, x.rbp, x.rsi, x.rdi, x.r12, x.r13, x.r14, x.r15};
        const auto field = [&](usize offset) { return x.ptr[x.context + offset]; };
        for (const Xbyak::Reg64& each : saved) x.push(each);
#ifdef _WIN32
        x.mov(x.context, x.rcx);
#else
        x.mov(x.context, x.rdi);
#endif
        x.lea(x.rax, x.ptr[x.rsp - host_stack_bytes]);
        x.mov(field(offsetof(Context, stack_limit)), x.rax);
        x.mov(x.tables, field(offsetof(Context, memory)));
        x.add(x.tables, tables_middle);
        x.mov(x.budget, field(offsetof(Context, budget)));
        x.mov(x.eax, field(offsetof(Context, target)));
        for (u8 number = x.first_held; x.is_held(number); ++number)
            x.mov(x.host(number), x.slot(number));

        // A return with no call open comes back here, and goes on if its target is an entry.
        const u8* const again = x.getCurr();
        const std::array misses = emit_lookup(x.later());
        x.call(x.rdx);
        x.jmp(again);
        for (const u32 miss : misses) x.aim(miss, x.offset());

        for (u8 number = x.first_held; x.is_held(number); ++number)
            x.mov(x.slot(number), x.host(number));
        x.mov(field(offsetof(Context, target)), x.eax);
        x.mov(field(offsetof(Context, index)), x.ecx);
        x.mov(field(offsetof(Context, budget)), x.budget);
        std::for_each(saved.rbegin(), saved.rend(), [&](const Xbyak::Reg64& each) { x.pop(each); });
        x.ret();
    }

    void emit_shared_exits() {
        hand_over_ = x86_.getCurr();
        x86_.mov(x86_.eax, no_jump);
        return_ = x86_.getCurr();
        x86_.ret();
        go_to_target_ = x86_.getCurr();
        emit_lookup(return_);
        x86_.jmp(x86_.rdx);
    }

    // Puts the code for the address in eax into rdx, or else jumps to `miss`. Returns those jumps.
    std::array<u32, 2> emit_lookup(const void* miss) {
        Assembler& x = x86_;
        x.mov(x.edx, x.eax);
        x.sub(x.edx, code_.start);
        x.ror(x.edx, 2);
        x.cmp(x.edx, code_.size());
        x.jae(miss);
        const u32 outside_code = x.offset();
        x.lea(x.rsi, x.ptr[x.rip + x.getCode()]);
        x.mov(x.edx, x.dword[x.rsi + x.rdx * 4]);
        x.test(x.edx, x.edx);
        x.jz(miss);
        const u32 not_an_entry = x.offset();
        x.add(x.rdx, x.rsi);
        return {outside_code, not_an_entry};
    }

    // These are rare, so they are kept out of the way, after all the code.
    void emit_handovers() {
        for (const auto& [jump, index] : handovers_) {
            x86_.aim(jump, x86_.offset());
            x86_.mov(x86_.ecx, index);
            x86_.jmp(hand_over_);
        }
    }

    void emit_instruction() {
        using enum cpu::Op;
        if (blocks_.is_entry(index_)) {
            offsets_[index_] = x86_.offset();
            checked_ = {};
        }
        if (index_ == 0 || blocks_.left_in_block(index_ - 1) == 1) {
            x86_.sub(x86_.budget, blocks_.left_in_block(index_));
            x86_.jb(x86_.later());
            to_interpreter();
        }

        const cpu::Op op = current().op;
        if (const auto span = span_of(current())) {
            emit_access(*span);
        } else if (op == jal || op == jalr || is_branch(op)) {
            emit_jump();
        } else if (!falls_through(op)) {
            always_hand_over();
        } else {
            if (op == div || op == divu || op == rem || op == remu) check_divisor();
            emit_arithmetic(x86_, current());
        }

        for (Span& span : checked_) {
            if (overwrites(current(), span.base)) span = {};
        }
    }

    void always_hand_over() {
        x86_.jmp(x86_.later(), Assembler::T_NEAR);
        to_interpreter();
    }

    // x86 traps on a division by zero, and on one division by -1.
    void check_divisor() {
        x86_.read_plus(x86_.eax, current().rs2, 1);
        x86_.cmp(x86_.eax, 1);
        x86_.jbe(x86_.later());
        to_interpreter();
        checked_.back() = {};  // The division overwrites that pointer's register.
    }

    void emit_access(const Span& span) {
        using cpu::Op;
        Assembler& x = x86_;
        const Xbyak::RegExp address = checked_address(span);
        if (span.is_written) {
            const Xbyak::Reg32& value = x.in_register(current().rs2, x.eax);
            return x.mov(x.ptr[address], value.changeBit(8 * (span.end - span.first)));
        }
        const Xbyak::Reg32& result = x.result_for(current().rd);
        switch (current().op) {
        case Op::lb: x.movsx(result, x.byte[address]); break;
        case Op::lbu: x.movzx(result, x.byte[address]); break;
        case Op::lh: x.movsx(result, x.word[address]); break;
        case Op::lhu: x.movzx(result, x.word[address]); break;
        default: x.mov(result, x.dword[address]); break;
        }
        x.write(current().rd, result);
    }

    // Returns the span's host address. Unless a pointer register covers it already, this checks the
    // span's group into the one that was used longer ago.
    Xbyak::RegExp checked_address(const Span& span) {
        const auto covers = [&](usize which) { return checked_[which].covers(span); };
        const usize other = 1 - last_pointer_;
        if (covers(other) || (!covers(last_pointer_) && !checked_[last_pointer_].empty()))
            last_pointer_ = other;
        if (!covers(last_pointer_)) check(last_pointer_, span_of_group(code_, blocks_, index_));
        return x86_.pointers[last_pointer_] + (span.first - checked_[last_pointer_].end);
    }

    // Does the sums of MemoryMap::Window. It leaves the host address of the span's end in a pointer
    // register.
    void check(usize which, const Span& span) {
        Assembler& x = x86_;
        const Xbyak::Reg64& pointer = x.pointers[which];
        const auto field = [&](usize array, int bytes_each) {
            return x.ptr[x.tables + x.rcx * bytes_each + (array - tables_middle)];
        };

        x.read_plus(pointer.cvt32(), span.base, static_cast<u32>(span.first));
        x.mov(x.ecx, pointer.cvt32());
        x.shr(x.ecx, cpu::MemoryMap::region_shift);
        x.sub(pointer.cvt32(), field(offsetof(Tables, starts), 4));
        x.add(pointer, static_cast<u32>(span.end - span.first));
        x.cmp(
            pointer,
            field(span.is_written ? offsetof(Tables, writable_sizes) : offsetof(Tables, sizes), 8));
        x.ja(x.later());
        to_interpreter();
        x.add(pointer, field(offsetof(Tables, bytes), 8));
        checked_[which] = span;
    }

    void emit_jump() {
        const bool is_computed = current().op == cpu::Op::jalr;
        // A JALR that is an entry can be reached without the instruction that sets its base.
        if (is_computed && blocks_.is_entry(index_)) return emit_computed_jump();
        if (const auto target = known_target(code_, index_))
            return is_branch(current().op) ? emit_branch(*target) : emit_known_jump(*target);
        is_computed ? emit_computed_jump() : always_hand_over();
    }

    bool is_call() const {
        return current().rd == cpu::ra;
    }
    u32 return_address() const {
        return code_.address_of(index_ + 1);
    }

    void emit_known_jump(u32 target) {
        if (is_call()) check_host_stack();
        x86_.write(current().rd, return_address());
        is_call() ? x86_.call(x86_.later()) : x86_.jmp(x86_.later(), Assembler::T_NEAR);
        to_instruction(target);
        if (is_call()) check_return();
    }

    void emit_computed_jump() {
        Assembler& x = x86_;
        if (is_call()) check_host_stack();
        x.read_plus(x.eax, current().rs1, current().immediate);
        x.and_(x.eax, ~1U);
        x.mov(x.ecx, index_);
        x.write(current().rd, return_address());
        if (!is_call() && current().rs1 == cpu::ra) return x.ret();
        emit_lookup(return_);
        is_call() ? x.call(x.rdx) : x.jmp(x.rdx);
        if (is_call()) check_return();
    }

    void check_host_stack() {
        x86_.cmp(x86_.rsp, x86_.ptr[x86_.context + offsetof(Context, stack_limit)]);
        x86_.jb(x86_.later());
        to_interpreter();
    }

    void check_return() {
        // The end of the code is no place to return to, even straight after a call.
        if (index_ + 1 == code_.size()) return x86_.jmp(go_to_target_);
        x86_.cmp(x86_.eax, return_address());
        x86_.jne(go_to_target_);
    }

    void emit_branch(u32 target) {
        using cpu::Op;
        Assembler& x = x86_;
        if (current().rs2 == 0) {
            x.with(current().rs1, [&](const Xbyak::Operand& left) { x.cmp(left, 0); });
        } else {
            const Xbyak::Reg32& left = x.in_register(current().rs1, x.eax);
            x.with(current().rs2, [&](const Xbyak::Operand& right) { x.cmp(left, right); });
        }
        switch (current().op) {
        case Op::beq: x.je(x.later()); break;
        case Op::bne: x.jne(x.later()); break;
        case Op::blt: x.jl(x.later()); break;
        case Op::bge: x.jge(x.later()); break;
        case Op::bltu: x.jb(x.later()); break;
        default: x.jae(x.later()); break;
        }
        to_instruction(target);
    }

    Assembler& x86_;
    const cpu::Code& code_;
    const Blocks& blocks_;
    u32 index_ = 0;

    std::vector<u32> offsets_;
    std::vector<Link> jumps_;
    std::vector<Link> handovers_;
    const u8* hand_over_ = nullptr;
    const u8* return_ = nullptr;
    const u8* go_to_target_ = nullptr;

    // What each pointer register is known to point at here, and which was used last.
    std::array<Span, 2> checked_{};
    usize last_pointer_ = 0;
};

}  // namespace

EntryFunction emit(Assembler& x86, const cpu::Code& code, const Blocks& blocks) {
    return Emitter(x86, code, blocks).emit_program();
}

}  // namespace sixty::recompiler
