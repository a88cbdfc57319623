// A program's fault, as the tools report it. It is a check that failed, and not bad input, so it
// is no Error: a command that meets one exits with status 1.
#pragma once

#include <stdexcept>

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

// Says what happened and when. If the program was compiled on this machine, it names the function
// too.
std::string describe_fault(const LoadedProgram& program, const Fault& fault);

class FaultError : public std::runtime_error {
public:
    FaultError(const LoadedProgram& program, const Fault& fault)
        : std::runtime_error(describe_fault(program, fault)) {}
};

inline void throw_if_fault(const LoadedProgram& program, const std::optional<Fault>& fault) {
    if (fault) throw FaultError(program, *fault);
}

template <class Value>
Value value_or_throw(const LoadedProgram& program, HookResult<Value> result) {
    throw_if_fault(program, result.fault);
    return std::move(result.value);
}

}  // namespace sixty
