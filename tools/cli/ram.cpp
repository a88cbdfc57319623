#include <fmt/format.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tools/cli/commands.hpp"

namespace sixty::cli {
namespace {

void print_row(std::string_view offset, std::string_view type, std::string_view name,
               std::string_view meaning) {
    fmt::print("{:<7} {:<9} {:<26} {}\n", offset, type, name, meaning);
}

// An array of structs is shown once, at the offsets of its first element.
void print_fields(View<Field> fields, const std::string& parent, usize base) {
    for (const Field& field : fields) {
        const std::string name =
            fmt::format("{}{}{}{}", parent, parent.empty() || field.name.empty() ? "" : ".",
                        field.name, field.count > 1 ? "[]" : "");
        const std::string offset = fmt::format("0x{:03X}", base + field.offset);
        if (!field.members().empty()) {
            if (field.count > 1) {
                print_row(offset, "", name,
                          fmt::format("{} slots of {} bytes, each as follows", field.count,
                                      field.stride));
            }
            print_fields(field.members(), name, base + field.offset);
            continue;
        }
        std::string type = type_name(field.type);
        if (field.count > 1) type += fmt::format("[{}]", field.count);
        std::string meaning(field.meaning);
        if (!field.labels.empty()) meaning += fmt::format(" ({})", fmt::join(field.labels, ", "));
        print_row(offset, type, name, meaning);
    }
}

}  // namespace

Status ram(const RamOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const Game game = loader.open(options.cart);
    const ProgramTables& program = game.program();
    print_row("offset", "type", "name", "meaning");
    print_fields(program.ram, {}, 0);

    const usize used = size_of(program.ram);
    fmt::print("\n{} of {} bytes in use, {} free\n", used, ram_size, ram_size - used);
    if (program.battery.size > 0) {
        fmt::print("The battery keeps {} bytes from 0x{:03X}\n", program.battery.size,
                   program.battery.offset);
    }
    return Status::fine;
}

}  // namespace sixty::cli
