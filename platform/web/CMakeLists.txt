# The page's modules become one script, each after those that it imports.
set(modules base64.js base85.js machine.js save.js elements.js messages.js speaker.js buttons.js
    gamepads.js controls.js help.js host.js download.js player.js transport.js page.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.css page/page.html)
foreach(module IN LISTS modules)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${module})
    file(READ page/${module} text)
    string(REGEX REPLACE "import {[^\n]*\n" "" text "${text}")
    string(APPEND script "${text}")
endforeach()
file(READ page/page.css style)
# Comments and indentation would be a third of this code's size in every exported page.
foreach(code script style)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" ${code} "\n${${code}}")
    string(REGEX REPLACE "\n *//[^\n]*" "" ${code} "${${code}}")
    string(REGEX REPLACE "\n[ \n]+" "\n" ${code} "${${code}}")
endforeach()
file(READ page/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT page.cpp @ONLY CONTENT [[
#include "sixty/platform/web/page.hpp"

#include "sixty/core/base/embedded_files.hpp"

namespace sixty::web {
const EmbeddedFiles& runtime_files();
}

std::string_view sixty::web::runtime() {
    return runtime_files().empty() ? "" : runtime_files().at("runtime");
}

std::string_view sixty::web::page_template() {
    return R"page(@page@)page";
}
]])

add_library(sixty_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(sixty_page PRIVATE sixty_base sixty_options)
sixty_expose(sixty_page platform/web/page.hpp)

# One runtime plays every cartridge: the console and its CPU, with no program built in.
find_program(SIXTY_CLANG clang++)
find_program(SIXTY_WASM_LINKER NAMES wasm-ld wasm-ld-14)
find_file(SIXTY_WASM_LIBC libc.a PATHS /usr/lib/wasm32-wasi NO_DEFAULT_PATH)
find_file(SIXTY_WASM_LIBCXX libc++.a PATHS /usr/lib/wasm32-wasi NO_DEFAULT_PATH)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
if(SIXTY_WEB AND SIXTY_NATIVE_BUILD)
    sixty_embed(sixty_page sixty::web::runtime_files runtime=${SIXTY_NATIVE_BUILD}/platform/web/runtime.wasm)
elseif(SIXTY_WEB AND SIXTY_CLANG AND SIXTY_WASM_LINKER AND SIXTY_WASM_LIBC AND SIXTY_WASM_LIBCXX)
    # The system's own include folder must stay out of a cross build.
    set(include ${CMAKE_CURRENT_BINARY_DIR}/include)
    file(MAKE_DIRECTORY ${include}/sixty)
    file(CREATE_LINK ${XXHASH_INCLUDE_DIR}/xxhash.h ${include}/xxhash.h SYMBOLIC)
    foreach(folder core platform)
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include}/sixty/${folder} SYMBOLIC)
    endforeach()
    file(GLOB_RECURSE parts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/*.cpp)
    list(FILTER parts EXCLUDE REGEX "^core/kit/")
    list(APPEND parts platform/host/banner.cpp platform/host/lettering.cpp platform/host/save_owners.cpp
        platform/web/runtime.cpp platform/web/session.cpp)
    list(TRANSFORM parts PREPEND sixty/)
    sixty_join(${CMAKE_CURRENT_BINARY_DIR}/joined.cpp ${parts})
    set(module ${CMAKE_CURRENT_BINARY_DIR}/runtime.wasm)
    add_custom_command(OUTPUT ${module}
        COMMAND ${SIXTY_CLANG} --target=wasm32-wasi -std=c++20 -Os -fno-exceptions -mbulk-memory -msimd128
                -mexec-model=reactor -Wl,--strip-all,--compress-relocations
                -Wl,--stack-first,-z,stack-size=1048576
                -I ${include} -MD -MF ${module}.d ${CMAKE_CURRENT_BINARY_DIR}/joined.cpp -o ${module}
        DEPFILE ${module}.d
        COMMENT "Building the console for the web" VERBATIM)
    sixty_embed(sixty_page sixty::web::runtime_files runtime=${module})
else()
    sixty_embed(sixty_page sixty::web::runtime_files)
endif()

# Nothing links this. It puts the runtime before the native compiler's warnings and the linter.
if(SIXTY_TESTS)
    add_library(sixty_runtime OBJECT runtime.cpp session.cpp)
    target_link_libraries(sixty_runtime PRIVATE sixty_host sixty_movie sixty_options)
    sixty_expose(sixty_runtime platform/web/session.hpp)
endif()
