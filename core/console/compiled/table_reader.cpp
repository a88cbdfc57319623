#include "sixty/core/console/compiled/table_reader.hpp"

#include "sixty/core/console/compiled/word_reader.hpp"

namespace sixty {
namespace {

constexpr usize longest_table = 4096;
constexpr usize longest_table_text = 1024;
constexpr usize most_ram_values = 4096;
constexpr int deepest_field = 8;

// The name goes into the names of files, such as saves and screenshots.
bool is_program_name(std::string_view name) {
    return !name.empty() && name.size() <= sizeof(Name) && name[0] != '.' && name[0] != '-' &&
           name.find_first_of("/\\:*?\"<>|") == std::string_view::npos;
}

// Counts the numbers that the fields name, stopping just past the limit. Fields may overlap, so the
// size of RAM does not bound the count.
usize count_values(View<Field> fields) {
    usize count = 0;
    for (const Field& entry : fields) {
        const usize each = entry.members().empty() ? 1 : count_values(entry.members());
        count = std::min(count + std::min(entry.count, ram_size) * each, most_ram_values + 1);
    }
    return count;
}

class TableReader {
public:
    explicit TableReader(std::span<const std::byte> result) : in_(result) {}

    std::variant<OwnedTables, std::string> read() && {
        ProgramTables& tables = owned_.tables;
        tables.name = text();
        check(is_program_name(tables.name),
              "its name must have 1 to 64 bytes, and be fit for the name of a file");
        tables.revision = in_.word();
        tables.hooks = in_.word();
        tables.battery = {in_.word(), in_.word()};
        check(tables.battery.offset < ram_size &&
                  tables.battery.size <= ram_size - tables.battery.offset,
              "its battery lies outside RAM");
        tables.ram = fields(ram_size, 1);
        check(count_values(tables.ram) <= most_ram_values,
              "its RAM fields name more than 4,096 values");
        tables.schema = schema();
        tables.solver_inputs = keep(in_.numbers<Pad>());
        check(tables.solver_inputs.size() <= 256, "it gives the solver more than 256 inputs");
        tables.paces = names();
        // The tables of the programs that were frozen for release 1.0.0 end here.
        if (!in_.at_end()) {
            tables.schema.texts = names();
            tables.schema.text_area = {static_cast<int>(in_.word_up_to(longest_table)),
                                       static_cast<int>(in_.word_up_to(longest_table))};
            tables.schema.tile_kinds = with_mirrors(tables.schema.tile_kinds);
        }
        if (!problem_.empty()) return problem_;
        if (in_.failed()) return "its tables are cut short, or one has too many entries";
        return std::move(owned_);
    }

private:
    // Only the first problem is kept, since what is read after it is all zeros.
    void check(bool condition, const std::string& problem) {
        if (!condition && !in_.failed()) problem_ = problem;
        in_.require(condition);
    }

    template <class Container>
    const Container& keep(Container container) {
        const auto kept = std::make_shared<const Container>(std::move(container));
        owned_.storage.push_back(kept);
        return *kept;
    }

    template <class ReadItem>
    auto list(usize most, ReadItem read_item) -> View<decltype(read_item())> {
        return keep(in_.list(most, read_item));
    }

    std::string_view text() {
        const std::string& letters = keep(in_.text());
        check(letters.size() <= longest_table_text, "a name or a meaning is over 1,024 bytes long");
        return letters;
    }

    Names names() {
        return list(longest_table, [&] { return text(); });
    }

    // Reads the fields of a struct of `size` bytes.
    View<Field> fields(usize size, int depth) {
        return list(longest_table, [&] {
            Field entry{text(), text(), in_.word(), in_.word(), in_.word(), {}, {}};
            const std::string place = "its RAM field \"" + std::string(entry.name) + "\" ";
            check(entry.count > 0 && entry.stride > 0 &&
                      u64{entry.count} * entry.stride + entry.offset <= size,
                  place + "lies outside RAM, or outside its group");
            check(depth <= deepest_field, place + "is more than 8 groups deep");

            entry.type = {static_cast<u8>(in_.word_up_to(4)), in_.word() != 0,
                          static_cast<u8>(in_.word_up_to(31))};
            entry.labels = names();
            const View<Field> members =
                in_.failed() ? View<Field>() : fields(entry.stride, depth + 1);
            entry.first_member = members.data();
            entry.member_count = members.size();
            check(!members.empty() || (entry.type.bytes == entry.stride && entry.stride != 3),
                  place + "is not a number of 1, 2 or 4 bytes");
            return entry;
        });
    }

    // Reads the settings that are stored in a block of `size` bytes.
    View<Setting> settings(usize size) {
        return list(size / sizeof(i32), [&] {
            Setting entry{text(),
                          text(),
                          in_.word(),
                          in_.word(),
                          static_cast<Unit>(in_.word_up_to(index_of(Unit::line))),
                          in_.signed_word(),
                          in_.signed_word(),
                          names(),
                          {}};
            const bool has_fallback = in_.word() != 0;
            if (const i32 fallback = in_.signed_word(); has_fallback) entry.fallback = fallback;
            const std::string place = "its setting \"" + std::string(entry.name) + "\" ";
            check(entry.count > 0 && entry.offset % sizeof(i32) == 0 &&
                      u64{entry.count} * sizeof(i32) + entry.offset <= size,
                  place + "lies past the " + std::to_string(size) +
                      " bytes that the cartridge has for it");
            check(entry.least <= entry.most, place + "has its least value above its greatest");
            return entry;
        });
    }

    View<TileKind> with_mirrors(View<TileKind> without) {
        std::vector<TileKind> kinds(without.begin(), without.end());
        for (TileKind& kind : kinds)
            kind.mirror = static_cast<u8>(in_.word_up_to(kinds.size() - 1));
        return keep(std::move(kinds));
    }

    Schema schema() {
        Schema read{.cell_size = in_.signed_word(),
                    .text_over_maps = in_.word() != 0,
                    .uses_jumps = in_.word() != 0};
        check(read.cell_size == 8 || read.cell_size == 16, "its cell size is neither 8 nor 16");
        read.tuning = settings(sizeof(RulesHeader::tuning));
        read.level_settings = settings(sizeof(LevelRecord::settings));
        read.tile_kinds = list(256, [&] {
            constexpr usize last_picture = index_of(TileKind::Picture::background);
            return TileKind{text(), text(),
                            static_cast<TileKind::Picture>(in_.word_up_to(last_picture))};
        });
        read.object_classes = list(longest_table, [&] {
            return ObjectClass{text(), text(), settings(sizeof(ObjectRecord::properties))};
        });
        read.animations = names();
        read.screens = names();
        read.songs = names();
        read.effects = names();
        return read;
    }

    WordReader in_;
    OwnedTables owned_;
    std::string problem_;
};

}  // namespace

std::variant<OwnedTables, std::string> read_tables(std::span<const std::byte> result) {
    return TableReader(result).read();
}

}  // namespace sixty
