// This is the whole recompiler in a build that cannot generate x86-64 code.
#include "sixty/platform/recompiler/recompiler.hpp"

namespace sixty::recompiler {

std::unique_ptr<cpu::NativeCode> recompile(const cpu::Code&) {
    return nullptr;
}

}  // namespace sixty::recompiler
