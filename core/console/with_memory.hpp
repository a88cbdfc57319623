// A Program's hooks take Ram, which is untyped bytes. `with_memory<function>` makes a hook of a
// function that takes the game's own struct instead, in any of the places where the hook has Ram:
//
//     void update(const Rules& rules, Memory& memory);
//     constexpr Program program = {.update = with_memory<update>};
#pragma once

#include "sixty/core/console/ram.hpp"

namespace sixty {
namespace detail {

// Maps a parameter of the function to the type that the hook receives. Only the game's memory
// struct is converted.
template <class Parameter>
struct HookParameter {
    using Type = Parameter;
    static Parameter convert(Parameter value) { return value; }
};

template <StartsWithSystem Memory>
struct HookParameter<Memory&> {
    using Type = std::conditional_t<std::is_const_v<Memory>, const Ram&, Ram&>;
    static Memory& convert(Type ram) { return ram.template as<std::remove_const_t<Memory>>(); }
};

template <auto Function, class Result, class... Parameters>
constexpr auto make_hook(Result (* /*signature*/)(Parameters...)) {
    return +[](typename HookParameter<Parameters>::Type... arguments) -> Result {
        return Function(HookParameter<Parameters>::convert(arguments)...);
    };
}

}  // namespace detail

template <auto Function>
inline constexpr auto with_memory = detail::make_hook<Function>(Function);

}  // namespace sixty
