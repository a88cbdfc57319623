# These headers are a lasting promise. They are the program interface, what it includes, and the
# parts of the kit that are settled enough to promise.
set(public_headers
    core/audio/score.hpp core/audio/sound_requests.hpp core/audio/voice.hpp
    core/base/block.hpp core/base/embedded_files.hpp core/base/hash.hpp core/base/integers.hpp
    core/base/table.hpp
    core/cartridge/art.hpp core/cartridge/cartridge.hpp core/cartridge/rules.hpp
    core/console/field.hpp core/console/guide.hpp core/console/pad.hpp core/console/program.hpp
    core/console/lens.hpp core/console/ram.hpp core/console/setting.hpp
    core/video/colour.hpp core/video/pattern.hpp core/video/scene.hpp
    core/kit/animation.hpp core/kit/body.hpp core/base/box.hpp core/kit/camera.hpp core/kit/fixed.hpp
    core/kit/grid_mover.hpp core/kit/jump.hpp core/kit/map_painter.hpp core/kit/parallax.hpp
    core/kit/sprite_list.hpp core/kit/text.hpp core/kit/tile_ring.hpp
    core/console/lab_hooks.hpp core/console/solver_hooks.hpp core/console/with_memory.hpp
    core/base/legacy_names.hpp tools/cli/cli.hpp)
