find_package(Threads REQUIRED)
if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
    find_package(CLI11 REQUIRED)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(PNG REQUIRED)
    find_package(pugixml REQUIRED)
    find_package(tomlplusplus REQUIRED)
    find_package(ZLIB REQUIRED)
    pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
    pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
    # libzip's own CMake package fails without its command-line tools.
    pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
    pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
endif()

sixty_library(system system PUBLIC sixty_base fmt::fmt Threads::Threads EXCLUDE /system/${other_system}/[^/]*$)
sixty_library(compiler compiler PUBLIC sixty_console sixty_system)
include(sdk/sdk.cmake)
if(NOT WIN32)
    add_executable(sixty_compile compiler/main.cpp)
    add_executable(sixty::compile ALIAS sixty_compile)
    target_link_libraries(sixty_compile PRIVATE sixty_compiler sixty_options CLI11::CLI11)
    set_target_properties(sixty_compile PROPERTIES EXPORT_NAME compile)
endif()

sixty_library(formats formats
    PUBLIC sixty_movie sixty_system
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::deflate PkgConfig::zip PkgConfig::zstd PNG::PNG
            pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_compile_definitions(sixty_formats PRIVATE ZLIB_CONST)
sixty_library(music music PUBLIC sixty_formats)
sixty_library(packer packer PUBLIC sixty_compiler sixty_music PRIVATE sixty_kit PkgConfig::utf8proc)
sixty_library(loader loader PUBLIC sixty_compiler sixty_formats PRIVATE sixty_host sixty_packer sixty_recompiler)
sixty_library(golden golden PUBLIC sixty_loader PRIVATE pugixml::pugixml)
sixty_library(solver solver PUBLIC sixty_compiler sixty_formats PRIVATE sixty_kit)
sixty_library(lab_model lab/model PUBLIC sixty_kit sixty_loader sixty_packer sixty_solver)
if(SIXTY_WINDOW)
    sixty_library(lab_view lab/view PUBLIC sixty_lab_model sixty_sdl PRIVATE PkgConfig::imgui OpenGL::GL)
    set(window_parts sixty_lab_view EXCLUDE /cli/no_window\\.cpp$)
else()
    set(window_parts EXCLUDE /cli/window/)
endif()
sixty_library(cli cli PUBLIC sixty_console
    PRIVATE sixty_golden sixty_host sixty_packer sixty_page sixty_solver
            CLI11::CLI11 nlohmann_json::nlohmann_json ${window_parts})
target_compile_definitions(sixty_cli PRIVATE SIXTY_VERSION="${PROJECT_VERSION}")

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

if(WIN32)
    add_executable(sixty windows/main.cpp)
else()
    add_executable(sixty cli/main.cpp)
endif()
target_link_libraries(sixty PRIVATE sixty_cli sixty_programs sixty_options)
set_target_properties(sixty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
    return()
endif()

if(SIXTY_TESTS)
    find_package(benchmark REQUIRED)
    find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common REQUIRED)
    find_file(NESTOPIA_CORE nestopia_libretro.so REQUIRED
        PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64 /usr/lib PATH_SUFFIXES libretro)
    sixty_library(reference reference PUBLIC sixty_video PRIVATE ${CMAKE_DL_LIBS})
    target_include_directories(sixty_reference SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
    target_compile_definitions(sixty_reference PRIVATE
        NESTOPIA_CORE="${NESTOPIA_CORE}" SIXTY_BINARY_DIR="${PROJECT_BINARY_DIR}")

    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(sixty_bench ${sources})
    sixty_expose(sixty_bench tools/bench)
    target_link_libraries(sixty_bench PRIVATE
        sixty_lab_model sixty_programs sixty_reference sixty_options benchmark::benchmark ${CMAKE_DL_LIBS})
    target_include_directories(sixty_bench SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
    target_compile_definitions(sixty_bench PRIVATE
        SIXTY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SIXTY_LIBRETRO_CORE="$<TARGET_FILE:sixty_libretro>")
    add_dependencies(sixty_bench sixty_libretro)
    set_target_properties(sixty_bench PROPERTIES UNITY_BUILD ${SIXTY_UNITY} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

# A movie of a bundled game finds the cartridge of its release among these.
list(TRANSFORM SIXTY_GAMES REPLACE ".+" "${PROJECT_SOURCE_DIR}/tests/released/*/\\0/*.cart" OUTPUT_VARIABLE patterns)
file(GLOB released CONFIGURE_DEPENDS ${patterns})
file(COPY ${released} DESTINATION ${PROJECT_BINARY_DIR}/roms/released)

file(CREATE_LINK ${PROJECT_SOURCE_DIR}/roms/templates ${PROJECT_BINARY_DIR}/roms/templates SYMBOLIC)

add_custom_target(games)
if(TARGET sixty_libretro)
    add_dependencies(games sixty_libretro)
endif()
foreach(game IN LISTS SIXTY_GAMES)
    sixty_pack(sixty ${game} ${PROJECT_SOURCE_DIR}/roms/${game} ${PROJECT_BINARY_DIR})
    # `sixty new` starts from these.
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/roms/${game} ${PROJECT_BINARY_DIR}/roms/${game} SYMBOLIC)
    add_dependencies(games ${game}_cart)
endforeach()

if(SIXTY_PYTHON)
    add_subdirectory(python)
endif()
