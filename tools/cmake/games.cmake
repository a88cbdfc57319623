# The functions that games use. This file is installed with the package.
include(${CMAKE_CURRENT_LIST_DIR}/web.cmake)

# Packs a source folder into <destination>/roms/<name>.cart, whenever it or the executable changes.
function(sixty_pack executable name folder destination)
    set(kinds toml png tmx tsx tx tmj tsj tj json txt fm2)
    file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true ${folder}/*)
    list(TRANSFORM kinds PREPEND ${folder}/*. OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    foreach(entry IN LISTS entries)
        # A build folder may lie inside a game's own.
        cmake_path(IS_PREFIX entry ${CMAKE_BINARY_DIR} NORMALIZE holds_build)
        if(IS_DIRECTORY ${entry} AND NOT holds_build AND NOT EXISTS ${entry}/CMakeCache.txt)
            list(TRANSFORM kinds PREPEND ${entry}/*. OUTPUT_VARIABLE patterns)
            file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
            list(APPEND sources ${found})
        endif()
    endforeach()

    set(cart ${destination}/roms/${name}.cart)
    file(MAKE_DIRECTORY ${destination}/roms)
    add_custom_command(OUTPUT ${cart}
        COMMAND ${executable} pack ${folder} -o ${cart}
        DEPENDS ${executable} ${sources}
        COMMENT "Packing ${name}.cart"
        VERBATIM)
    add_custom_target(${name}_cart ALL DEPENDS ${cart})
endfunction()

# sixty_add_game(name PROGRAM space::program SOURCES files... CARTRIDGE folder)
# Makes an executable that has every command of `sixty`, with this one game bundled.
function(sixty_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROGRAM;CARTRIDGE" "SOURCES")
    if(NOT arg_CARTRIDGE OR NOT arg_SOURCES OR NOT arg_PROGRAM MATCHES "^(.+)::([^:]+)$")
        message(FATAL_ERROR
            "Usage: sixty_add_game(name PROGRAM space::program SOURCES files... CARTRIDGE folder)")
    endif()
    set(entry ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp)
    file(CONFIGURE OUTPUT ${entry} CONTENT [[
#include "sixty/tools/cli/cli.hpp"

namespace ${CMAKE_MATCH_1} {
extern const ::sixty::Program ${CMAKE_MATCH_2};
}

int main(int argc, char** argv) {
    const std::array programs = {&${arg_PROGRAM}};
    return sixty::cli::run(argc, argv, programs);
}
]])
    add_executable(${name} ${entry} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE sixty::sixty)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
    file(REAL_PATH ${arg_CARTRIDGE} folder)
    sixty_pack(${name} ${name} ${folder} ${CMAKE_CURRENT_BINARY_DIR})

    list(FILTER arg_SOURCES EXCLUDE REGEX "\\.h(h|pp|xx)?$")
    list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
    # The game's include folders come last, since a system one may be among them.
    set(folders $<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>)
    set(definitions $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
    sixty_add_runtime(${name} ${arg_PROGRAM} ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${arg_SOURCES} DEPENDS ${name}
        OPTIONS "$<$<BOOL:${folders}>:-idirafter$<JOIN:${folders},$<SEMICOLON>-idirafter>>"
                "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},$<SEMICOLON>-D>>")
endfunction()
