# Sets up the cross-build for Windows. It runs none of its own programs: whatever is the same on
# every system, such as cartridges and program images, comes from a finished native build.
set(libraries ${PROJECT_BINARY_DIR}/libraries)
if(NOT PROJECT_IS_TOP_LEVEL OR NOT SIXTY_NATIVE_BUILD OR NOT EXISTS ${libraries}/recipe)
    message(FATAL_ERROR "Sixty is built for Windows on Debian, with `tools/dev windows`. See docs/windows.md")
endif()
enable_language(RC)

set(XBYAK_INCLUDE_DIR ${libraries}/include CACHE PATH "")
set(XXHASH_INCLUDE_DIR ${libraries}/include CACHE PATH "")
set(LIBRETRO_INCLUDE_DIR ${libraries}/include CACHE PATH "")

# windows_library(target [archive [system libraries...]])
# Defines the target that a native build gets from find_package or pkg-config.
function(windows_library target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${libraries}/include)
    if(ARGN)
        list(POP_FRONT ARGN archive)
        target_link_libraries(${target} INTERFACE ${libraries}/lib/lib${archive}.a ${ARGN})
    endif()
endfunction()

windows_library(CLI11::CLI11)
windows_library(nlohmann_json::nlohmann_json)
windows_library(tomlplusplus::tomlplusplus)
windows_library(fmt::fmt fmt)
windows_library(pugixml::pugixml pugixml)
windows_library(ZLIB::ZLIB z)
windows_library(PNG::PNG png ZLIB::ZLIB)
windows_library(PkgConfig::deflate deflate)
windows_library(PkgConfig::utf8proc utf8proc)
windows_library(PkgConfig::zip zip ZLIB::ZLIB)
windows_library(PkgConfig::zstd zstd)
windows_library(SDL2::SDL2 SDL2 dinput8 imm32 setupapi version winmm)
windows_library(PkgConfig::imgui imgui SDL2::SDL2 OpenGL::GL)
windows_library(OpenGL::GL)
target_link_libraries(OpenGL::GL INTERFACE opengl32)
target_compile_definitions(PkgConfig::utf8proc INTERFACE UTF8PROC_STATIC)
target_compile_definitions(PkgConfig::zip INTERFACE ZIP_STATIC)
target_compile_definitions(SDL2::SDL2 INTERFACE SDL_MAIN_HANDLED)

# The results need no DLL but Windows's own, and have the 8 MiB stack that Linux gives.
target_link_options(sixty_options INTERFACE -static -s LINKER:--gc-sections,--no-insert-timestamp,--stack,8388608)
