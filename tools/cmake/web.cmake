# Builds a program's WebAssembly runtime, for `export web`. This file is installed with the package.
# The global property SIXTY_PORTABLE_SOURCE is the folder that holds core/ and platform/.

option(SIXTY_WEB "Build the WebAssembly runtimes, if emscripten is installed" ON)
if(SIXTY_WEB)
    find_program(SIXTY_EMSCRIPTEN em++)
    find_path(XXHASH_INCLUDE_DIR xxhash.h)
endif()

# sixty_add_runtime(name space::program destination SOURCES files... [OPTIONS flags...] [DEPENDS ...])
# Makes <destination>/roms/<name>.wasm, beside the cartridge.
function(sixty_add_runtime name program destination)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "SOURCES;OPTIONS;DEPENDS")
    set(runtime ${destination}/roms/${name}.wasm)
    if(NOT SIXTY_WEB OR NOT SIXTY_EMSCRIPTEN OR NOT XXHASH_INCLUDE_DIR)
        # One from an earlier build would go stale.
        file(REMOVE ${runtime})
        return()
    endif()
    get_property(source GLOBAL PROPERTY SIXTY_PORTABLE_SOURCE)
    set(work ${CMAKE_BINARY_DIR}/web)
    # Debian's emscripten finds its own modules there, even under another Node.
    set(compile ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs
        ${SIXTY_EMSCRIPTEN} -std=c++20 -O2 -fno-exceptions -I ${work}/include)

    if(NOT TARGET sixty_web_core)
        # The system's own include folder must stay out of a cross build.
        file(MAKE_DIRECTORY ${work}/include/sixty)
        file(CREATE_LINK ${XXHASH_INCLUDE_DIR}/xxhash.h ${work}/include/xxhash.h SYMBOLIC)
        foreach(folder core platform roms)
            file(CREATE_LINK ${source}/${folder} ${work}/include/sixty/${folder} SYMBOLIC)
        endforeach()
        file(GLOB_RECURSE parts CONFIGURE_DEPENDS RELATIVE ${source} ${source}/core/*.cpp)
        list(FILTER parts EXCLUDE REGEX "^core/replay/")
        file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${source}/core/*pp ${source}/platform/host/*pp ${source}/platform/web/*pp)
        sixty_join(${work}/core.cpp ${parts} platform/web/runtime.cpp)
        add_custom_command(OUTPUT ${work}/core.o
            COMMAND ${compile} -c ${work}/core.cpp -o ${work}/core.o
            DEPENDS ${work}/core.cpp ${inputs}
            COMMENT "Building the console for the web" VERBATIM)
        add_custom_target(sixty_web_core DEPENDS ${work}/core.o)
    endif()

    string(REGEX MATCH "^(.+)::([^:]+)$" program ${program})
    file(CONFIGURE OUTPUT ${work}/${name}_entry.cpp CONTENT [[
#include "sixty/platform/web/runtime.hpp"

namespace ${CMAKE_MATCH_1} {
extern const ::sixty::Program ${CMAKE_MATCH_2};
}

const sixty::Program& sixty::web::program() {
    return ::${program};
}
]])
    add_custom_command(OUTPUT ${runtime}
        COMMAND ${compile} ${arg_OPTIONS} ${work}/${name}_entry.cpp ${arg_SOURCES} ${work}/core.o -o ${runtime}
                --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB
        DEPENDS sixty_web_core ${work}/core.o ${arg_SOURCES} ${arg_DEPENDS}
        COMMENT "Building ${name}.wasm" VERBATIM COMMAND_EXPAND_LISTS)
    add_custom_target(${name}_wasm ALL DEPENDS ${runtime})
endfunction()

# Writes one source that includes Sixty's own, since together they compile much faster.
function(sixty_join file)
    list(TRANSFORM ARGN REPLACE ".+" "#include \"sixty/\\0\"" OUTPUT_VARIABLE lines)
    list(JOIN lines "\n" text)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}\n")
endfunction()
