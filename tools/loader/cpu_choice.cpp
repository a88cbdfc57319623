#include "sixty/tools/loader/cpu_choice.hpp"

#include "sixty/platform/recompiler/recompiler.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {

Catalog with_cpu(Catalog catalog, std::string_view name, const std::string& place) {
    // The names are in the order of CpuChoice.
    const auto choice = static_cast<CpuChoice>(
        find_name(name, {"auto", "interpreter", "recompiler"}, "CPU", place));
    if (choice == CpuChoice::recompiler && !recompiler::is_available())
        throw Error(place,
                    "there is no recompiler here. It needs an x86-64 processor, a build with "
                    "Xbyak, and a system that lets a program generate code. Choose \"auto\"");
    catalog.choose_cpu(choice);
    return catalog;
}

}  // namespace sixty
