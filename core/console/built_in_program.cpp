#include "sixty/core/console/built_in_program.hpp"

#include "sixty/core/console/hooks_present.hpp"

namespace sixty {
namespace {

class BuiltInProgram final : public LoadedProgram {
public:
    BuiltInProgram(const Program& program, u64 image_hash)
        : LoadedProgram({program.name, program.revision, hooks_present(program), program.ram,
                         program.battery, program.schema, program.guide.inputs, program.lens.paces},
                        false, image_hash),
          program_(program) {}

    std::optional<Fault> start(const Cartridge& cartridge, Ram& memory,
                               Monitor* /*monitor*/) const override {
        if (has(Hook::start)) program_.start(cartridge.rules(), memory);
        return std::nullopt;
    }

    std::optional<Fault> update(const Cartridge& cartridge, Ram& memory,
                                Monitor* /*monitor*/) const override {
        if (has(Hook::update)) program_.update(cartridge.rules(), memory);
        return std::nullopt;
    }

    std::optional<Fault> reload(const Cartridge& cartridge, Ram& memory) const override {
        if (has(Hook::reload)) program_.carry_on(cartridge.rules(), memory);
        return std::nullopt;
    }

    std::optional<Fault> merge_battery(const Cartridge& cartridge, Ram& memory,
                                       const Ram& other) const override {
        if (has(Hook::merge_battery)) program_.merge_battery(cartridge.rules(), memory, other);
        return std::nullopt;
    }

    std::optional<Fault> draw(const Cartridge& cartridge, const Ram& memory, Scene& scene,
                              Monitor* /*monitor*/) const override {
        // The scene is rebuilt in place, since it is large.
        std::construct_at(&scene);
        scene.banks = cartridge.art().banks;
        scene.sprite_palettes = cartridge.art().header[0].sprite_palettes;
        if (has(Hook::draw)) program_.draw(cartridge, memory, scene);
        return std::nullopt;
    }

    HookResult<BakeResult> bake(const LevelMap& map) const override {
        return call(program_.bake, map);
    }

    HookResult<std::vector<Budget>> budgets(const LevelMap& map) const override {
        return call(program_.budgets, map);
    }

    HookResult<Survey> survey(const Cartridge& cartridge, const Ram& memory) const override {
        return call(program_.guide.survey, cartridge.rules(), memory);
    }

    HookResult<Evaluation> evaluate(const Cartridge& cartridge, const Survey& survey,
                                    const Ram& memory) const override {
        return call(program_.guide.stand, cartridge.rules(), survey, memory);
    }

    HookResult<u64> state_key(const Cartridge& cartridge, const Ram& memory,
                              int frames) const override {
        if (!has(Hook::state_key)) return {};
        StateKey key;
        program_.guide.liken(cartridge.rules(), memory, frames, key);
        return {key.hash()};
    }

    HookResult<HeroLocation> locate(const Cartridge& cartridge, const Ram& memory) const override {
        return call(program_.lens.locate, cartridge.rules(), memory);
    }

    HookResult<std::vector<Hitbox>> hitboxes(const Cartridge& cartridge,
                                             const Ram& memory) const override {
        return call(program_.lens.outline, cartridge.rules(), memory);
    }

private:
    template <class Value, class... Arguments>
    static HookResult<Value> call(Value (*hook)(const Arguments&...),
                                  const Arguments&... arguments) {
        if (hook == nullptr) return {};
        return {hook(arguments...)};
    }

    const Program& program_;
};

}  // namespace

SharedProgram load_built_in(const Program& program, u64 image_hash) {
    return std::make_shared<BuiltInProgram>(program, image_hash);
}

}  // namespace sixty
