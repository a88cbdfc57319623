#include "sixty/core/console/compiled/compiled_program.hpp"

#include "sixty/core/console/compiled/call.hpp"
#include "sixty/core/console/compiled/result_reader.hpp"
#include "sixty/core/console/compiled/table_reader.hpp"

namespace sixty {
namespace {

// Lays out the argument of `bake` and `budgets`.
std::vector<std::byte> map_argument(const LevelMap& map) {
    std::vector<std::byte> bytes(sizeof(abi::Map));
    const auto add = [&](auto table) {
        const abi::Slice slice{abi::argument_start + static_cast<u32>(bytes.size()),
                               static_cast<u32>(table.size())};
        const usize start = bytes.size();
        const auto records = std::as_bytes(table);
        bytes.resize(start + (records.size() + 3) / 4 * 4);
        std::copy(records.begin(), records.end(), bytes.data() + start);
        return slice;
    };
    const abi::Map header{map.columns, map.rows, add(map.cells), add(map.objects), add(map.baked)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

template <class Number>
std::span<const std::byte> bytes_of(const Number& number) {
    return std::as_bytes(std::span(&number, 1));
}

class CompiledProgram final : public LoadedProgram {
public:
    CompiledProgram(Executable executable, OwnedTables tables)
        : LoadedProgram(tables.tables, true, hash_bytes(executable.image)),
          executable_(std::move(executable)),
          tables_(std::move(tables)) {}

    std::optional<Fault> start(const Cartridge& cartridge, Ram& memory,
                               Monitor* monitor) const override {
        return change_ram(Hook::start, cartridge, memory, monitor);
    }

    std::optional<Fault> update(const Cartridge& cartridge, Ram& memory,
                                Monitor* monitor) const override {
        return change_ram(Hook::update, cartridge, memory, monitor);
    }

    std::optional<Fault> reload(const Cartridge& cartridge, Ram& memory) const override {
        return change_ram(Hook::reload, cartridge, memory, nullptr);
    }

    std::optional<Fault> merge_battery(const Cartridge& cartridge, Ram& memory,
                                       const Ram& other) const override {
        return change_ram(Hook::merge_battery, cartridge, memory, nullptr, other.bytes);
    }

    std::optional<Fault> draw(const Cartridge& cartridge, const Ram& memory, Scene& scene,
                              Monitor* monitor) const override {
        const u64 rules_hash = cartridge.rules_hash();
        Call call(executable_, Hook::draw);
        call.show_rules(cartridge);
        call.show_art_and_sound(cartridge);
        call.show_ram(memory);
        call.show_argument(bytes_of(rules_hash));
        if (const auto fault = call.run(monitor)) {
            scene = {};
            return fault;
        }
        if (!read_scene(call.memory(), scene)) return call.bad_result();
        return std::nullopt;
    }

    HookResult<BakeResult> bake(const LevelMap& map) const override {
        return ask_of_map(Hook::bake, map, read_bake_result);
    }

    HookResult<std::vector<Budget>> budgets(const LevelMap& map) const override {
        return ask_of_map(Hook::budgets, map, read_budgets);
    }

    HookResult<Survey> survey(const Cartridge& cartridge, const Ram& memory) const override {
        return ask_of_ram<Survey>(Hook::survey, cartridge, memory, {},
                                  [](WordReader& in) { return in.numbers<u32>(); });
    }

    HookResult<Evaluation> evaluate(const Cartridge& cartridge, const Survey& survey,
                                    const Ram& memory) const override {
        return ask_of_ram(Hook::evaluate, cartridge, memory, std::as_bytes(std::span(survey)),
                          read_evaluation);
    }

    HookResult<u64> state_key(const Cartridge& cartridge, const Ram& memory,
                              int frames) const override {
        return ask_of_ram<u64>(Hook::state_key, cartridge, memory, bytes_of(frames),
                               [](WordReader& in) {
                                   const u64 low = in.word();
                                   return u64{in.word()} << 32 | low;
                               });
    }

    HookResult<HeroLocation> locate(const Cartridge& cartridge, const Ram& memory) const override {
        return ask_of_ram(Hook::locate, cartridge, memory, {}, read_location);
    }

    HookResult<std::vector<Hitbox>> hitboxes(const Cartridge& cartridge,
                                             const Ram& memory) const override {
        return ask_of_ram(Hook::hitboxes, cartridge, memory, {}, read_hitboxes);
    }

private:
    std::optional<Fault> change_ram(Hook hook, const Cartridge& cartridge, Ram& memory,
                                    Monitor* monitor,
                                    std::span<const std::byte> argument = {}) const {
        if (!has(hook)) return std::nullopt;
        Call call(executable_, hook);
        call.show_rules(cartridge);
        call.show_ram(memory);
        call.show_argument(argument);
        return call.run(monitor);
    }

    template <class Value>
    HookResult<Value> ask_of_map(Hook hook, const LevelMap& map, Value (*read)(WordReader&)) const {
        if (!has(hook)) return {};
        const std::vector<std::byte> argument = map_argument(map);
        Call call(executable_, hook);
        call.show_argument(argument);
        return run_and_read(call, read);
    }

    template <class Value>
    HookResult<Value> ask_of_ram(Hook hook, const Cartridge& cartridge, const Ram& memory,
                                 std::span<const std::byte> argument,
                                 Value (*read)(WordReader&)) const {
        if (!has(hook)) return {};
        Call call(executable_, hook);
        call.show_rules(cartridge);
        call.show_ram(memory);
        call.show_argument(argument);
        return run_and_read(call, read);
    }

    template <class Value>
    static HookResult<Value> run_and_read(Call& call, Value (*read)(WordReader&)) {
        if (const auto fault = call.run()) return {{}, fault};
        WordReader in(call.result());
        Value value = read(in);
        if (in.failed()) return {{}, call.bad_result()};
        return {std::move(value)};
    }

    Executable executable_;
    OwnedTables tables_;
};

}  // namespace

bool calls_console(std::span<const std::byte> image) {
    abi::Header header;
    std::memcpy(&header, image.data(), sizeof header);
    const auto code = image.first(header.code_end - abi::program_start).subspan(sizeof header);
    for (usize offset = 0; offset < code.size(); offset += cpu::instruction_bytes) {
        if (std::memcmp(&code[offset], &cpu::ecall_word, cpu::instruction_bytes) == 0) return true;
    }
    return false;
}

std::variant<SharedProgram, BadProgram> load_compiled(std::span<const std::byte> image,
                                                      Recompiler recompiler) {
    abi::Header header{{}, 0};
    if (image.size() >= sizeof header) std::memcpy(&header, image.data(), sizeof header);
    if (header.magic != abi::Header::signature || header.version == 0)
        return BadProgram{"it is not a program image"};
    if (header.version > abi::version) return BadProgram{"it needs a newer Sixty", true};
    if (image.size() > abi::max_program_bytes)
        return BadProgram{"it is larger than the limit of 4 MiB"};
    const u32 code_end = header.code_end - abi::program_start;
    if (code_end < sizeof header || code_end > image.size())
        return BadProgram{"its code lies outside its image"};

    Executable executable{
        {image.begin(), image.end()},
        header.entry,
        {image.first(code_end).subspan(sizeof header), abi::program_start + u32{sizeof header}}};
    if (recompiler != nullptr) executable.native = recompiler(executable.code);
    Call call(executable, Hook::describe);
    if (const auto fault = call.run()) return BadProgram{explain(*fault)};
    auto tables = read_tables(call.result());
    if (const auto* const problem = std::get_if<std::string>(&tables)) return BadProgram{*problem};
    return std::make_shared<CompiledProgram>(std::move(executable),
                                             std::get<OwnedTables>(std::move(tables)));
}

}  // namespace sixty
