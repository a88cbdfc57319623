// A Fault records that a program has broken one of the console's rules. The same cartridge and
// input give the same fault on every host. Faults are returned rather than thrown, since the core
// uses no exceptions.
#pragma once

#include <optional>
#include <string>

#include "sixty/core/console/abi.hpp"

namespace sixty {

struct Fault {
    enum class Kind : u8 {
        illegal_instruction,
        aborted,
        bad_jump,
        bad_read,
        bad_write,
        stack_overflow,
        out_of_scratch,
        out_of_budget,
        bad_result,
    };

    Kind kind = Kind::aborted;
    Hook hook = Hook::update;
    u32 frame = 0;  // RAM's count of frames since power-on or reset, for a hook that has RAM.
    u32 pc = 0;
    u32 return_address = 0;
    u32 address = 0;  // The target of a bad jump, read or write.

    friend bool operator==(const Fault&, const Fault&) = default;
};

// A HookResult holds a hook's return value or its fault. After a fault the value is empty, as it is
// for a hook that the program lacks.
template <class Value>
struct HookResult {
    Value value{};
    std::optional<Fault> fault{};
};

// Describes what happened and when, as a sentence without its full stop.
std::string explain(const Fault& fault);

}  // namespace sixty
