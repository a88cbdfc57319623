#include "sixty/tools/compiler/symbol_checks.hpp"

#include <set>

#include <fmt/format.h>

#include "sixty/tools/compiler/elf.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::compiler {
namespace {

// The compiler turns each floating-point operation into a call such as `__mulsf3`, `__ltdf2` or
// `__floatsidf`. In those names "sf", "df" and "tf" are float, double and long double.
bool is_float_routine(std::string_view name) {
    if (!name.starts_with("__")) return false;
    if (name.starts_with("__float") || name.starts_with("__fix")) return true;
    if (!name.ends_with('2') && !name.ends_with('3')) return false;
    name.remove_suffix(1);
    return name.ends_with("sf") || name.ends_with("df") || name.ends_with("tf");
}

// The compiler adds a guard variable beside a static that is set when it is first used.
bool is_guard(const Symbol& symbol) {
    return symbol.name.starts_with("_ZGV");
}

// The optimiser may split a variable or copy a function, and numbers the parts after a dot.
std::string written_name(const std::string& mangled) {
    return replace_all(demangle(mangled.substr(0, mangled.find('.', 1))),
                       "(anonymous namespace)::", "");
}

}  // namespace

void refuse_variables_and_floats(const std::vector<ObjectFile>& objects) {
    std::set<std::string> problems;
    for (const ObjectFile& object : objects) {
        if (object.from_sdk) continue;
        const std::string source = object.source;
        for (const Symbol& symbol : read_symbols(read_file(object.file))) {
            if (symbol.is_variable && !is_guard(symbol)) {
                problems.insert(fmt::format(
                    "{}: `{}` is a mutable global or static, but rules can keep nothing outside "
                    "RAM. Move it into the game's RAM, or make it constexpr",
                    source, written_name(symbol.name)));
            } else if (!symbol.is_defined && is_float_routine(symbol.name)) {
                problems.insert(fmt::format(
                    "{}: `{}` uses floating point, which the console does not have. Use integers, "
                    "or Fixed from the kit",
                    source, written_name(symbol.used_by)));
            }
        }
    }
    if (!problems.empty()) throw Error(fmt::format("{}", fmt::join(problems, "\n")));
}

std::string find_program_symbol(const Job& job, const std::vector<ObjectFile>& objects) {
    std::set<std::string> others;
    for (const ObjectFile& object : objects) {
        if (object.from_sdk) continue;
        for (const Symbol& symbol : read_symbols(read_file(object.file))) {
            if (!symbol.is_defined || !symbol.is_global) continue;
            const std::string name = demangle(symbol.name);
            if (name == job.symbol) return symbol.name;
            if (name.ends_with("::program")) others.insert(symbol.name);
        }
    }
    if (others.size() == 1) return *others.begin();
    throw Error(job.place,
                "does not define `{}`. Define it outside any unnamed namespace, after `extern "
                "const Program program;`",
                job.symbol);
}

}  // namespace sixty::compiler
