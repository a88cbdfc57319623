#include "sixty/tools/loader/cpu_choice.hpp"

#include "sixty/tools/system/error.hpp"

namespace sixty {

Catalog with_cpu(Catalog catalog, std::string_view name, const std::string& place) {
    // The names are in the order of CpuChoice.
    const usize choice = find_name(name, {"auto", "interpreter"}, "CPU", place);
    catalog.choose_cpu(static_cast<CpuChoice>(choice));
    return catalog;
}

}  // namespace sixty
