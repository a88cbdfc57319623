# The library for games with rules of their own, and everything that is installed.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# These headers are a lasting promise. They are the program interface, what it includes, and the
# parts of the kit that are settled enough to promise.
set(public_headers
    core/audio/score.hpp core/audio/sound_requests.hpp core/audio/voice.hpp
    core/base/block.hpp core/base/hash.hpp core/base/integers.hpp core/base/table.hpp
    core/cartridge/art.hpp core/cartridge/cartridge.hpp core/cartridge/rules.hpp
    core/console/field.hpp core/console/guide.hpp core/console/pad.hpp core/console/program.hpp
    core/console/lens.hpp core/console/ram.hpp core/console/setting.hpp
    core/video/colour.hpp core/video/pattern.hpp core/video/scene.hpp
    core/kit/animation.hpp core/kit/body.hpp core/base/box.hpp core/kit/camera.hpp core/kit/fixed.hpp
    core/kit/grid_mover.hpp core/kit/jump.hpp core/kit/map_painter.hpp core/kit/parallax.hpp
    core/kit/sprite_list.hpp core/kit/text.hpp core/kit/tile_ring.hpp
    tools/cli/cli.hpp)

# One shared library, so that a game needs none of Sixty's own dependencies to build.
set(parts base video audio cartridge console kit replay host sdl
    formats music packer loader golden solver lab_model lab_view page cli)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:sixty_\\0>" OUTPUT_VARIABLE objects)
add_library(sixty_library SHARED ${objects})
add_library(sixty::sixty ALIAS sixty_library)
target_link_libraries(sixty_library PRIVATE sixty_cli sixty_options)
target_compile_features(sixty_library PUBLIC cxx_std_20)
set_target_properties(sixty_library PROPERTIES
    OUTPUT_NAME sixty EXPORT_NAME sixty SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
foreach(header IN LISTS public_headers)
    sixty_expose(sixty_library ${header})
endforeach()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sixty/${folder})
endforeach()
install(TARGETS sixty)
install(TARGETS sixty_library EXPORT sixty INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sixty)
install(EXPORT sixty NAMESPACE sixty:: FILE targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(sixtyConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES sixtyConfig.cmake ../cmake/games.cmake ../cmake/web.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/sixtyConfigVersion.cmake DESTINATION ${package_folder})
# A game's web runtime is compiled from these. Unlike the headers above, they are no promise.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${package_folder}/source FILES_MATCHING PATTERN *pp)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/platform/host ${PROJECT_SOURCE_DIR}/platform/web
    DESTINATION ${package_folder}/source/platform FILES_MATCHING PATTERN *pp PATTERN page EXCLUDE)
if(TARGET sixty_libretro)
    install(TARGETS sixty_libretro DESTINATION ${CMAKE_INSTALL_LIBDIR}/libretro)
    install(FILES ${PROJECT_BINARY_DIR}/sixty_libretro.info DESTINATION ${CMAKE_INSTALL_DATADIR}/libretro/info)
endif()

# `sixty` looks for these from its own folder, so the path is fixed.
foreach(game IN LISTS SIXTY_GAMES)
    install(FILES ${PROJECT_BINARY_DIR}/roms/${game}.cart DESTINATION share/sixty/roms)
    if(TARGET ${game}_wasm)
        install(FILES ${PROJECT_BINARY_DIR}/roms/${game}.wasm DESTINATION share/sixty/roms)
    endif()
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/roms/${game} DESTINATION share/sixty/roms)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/roms/released DESTINATION share/sixty/roms)
install(FILES sixty.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES sixty.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES sixty.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sixty authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Small console and game engine with the limits of an NES")
set(CPACK_PACKAGE_DESCRIPTION "Play, record, test and make retro games that replay frame for frame.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "emscripten, ffmpeg, retroarch, tiled")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
