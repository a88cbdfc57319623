// Finds the functions of a libretro core, which stays loaded until the process ends.
#pragma once

#include <stdexcept>
#include <string>

#include <dlfcn.h>
#include <libretro.h>

namespace sixty::reference {

template <class Function>
Function* core_function(const char* library, const char* name) {
    void* const core = dlopen(library, RTLD_NOW);
    if (core == nullptr) throw std::runtime_error(std::string("cannot load ") + library);
    return reinterpret_cast<Function*>(dlsym(core, name));
}

}  // namespace sixty::reference

// Looks a function up once, and gives it the type that libretro.h declares.
#define SIXTY_CORE_FUNCTION(library, name)                                     \
    [] {                                                                       \
        static auto* const found =                                             \
            ::sixty::reference::core_function<decltype(name)>(library, #name); \
        return found;                                                          \
    }()
