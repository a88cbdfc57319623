# These headers are a lasting promise. They are the program interface, what it includes, and the kit.
file(GLOB kit_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/kit/*.hpp)
set(public_headers ${kit_headers}
    core/audio/score.hpp core/audio/sound_requests.hpp core/audio/voice.hpp
    core/base/block.hpp core/base/box.hpp core/base/embedded_files.hpp core/base/enum_names.hpp
    core/base/field.hpp core/base/hash.hpp core/base/integers.hpp core/base/legacy_names.hpp
    core/base/members.hpp core/base/table.hpp core/base/utf8.hpp
    core/cartridge/art.hpp core/cartridge/cartridge.hpp core/cartridge/rules.hpp
    core/console/field.hpp core/console/guide.hpp core/console/lab_hooks.hpp core/console/lens.hpp
    core/console/pad.hpp core/console/program.hpp core/console/ram.hpp core/console/schema.hpp
    core/console/setting.hpp core/console/solver_hooks.hpp core/console/with_memory.hpp
    core/video/colour.hpp core/video/pattern.hpp core/video/scene.hpp
    tools/cli/cli.hpp)
