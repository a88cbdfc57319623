# Builds the parts of its libraries that Sixty uses, as static libraries for Windows. SOURCES holds
# the unpacked Debian source packages. The results go to lib/ and include/ in OUTPUT.
cmake_minimum_required(VERSION 3.25)
project(sixty_libraries C CXX)

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${OUTPUT}/lib)
set(include ${OUTPUT}/include)
add_compile_options(-w)

# library(name package SOURCES patterns... HEADERS patterns...)
function(library name package)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;HEADERS")
    foreach(kind SOURCES HEADERS)
        list(TRANSFORM arg_${kind} PREPEND ${SOURCES}/${package}/)
    endforeach()
    file(GLOB code ${arg_SOURCES})
    file(GLOB headers ${arg_HEADERS})
    add_library(${name} STATIC ${code})
    target_include_directories(${name} PRIVATE ${SOURCES}/${package} ${include})
    file(COPY ${headers} DESTINATION ${include})
endfunction()

library(z zlib SOURCES adler32.c crc32.c deflate.c inf*.c trees.c uncompr.c compress.c zutil.c
    HEADERS zlib.h zconf.h)
library(deflate libdeflate SOURCES lib/deflate_compress.c lib/zlib_compress.c lib/adler32.c lib/utils.c lib/x86/*.c
    HEADERS libdeflate.h)
library(zstd libzstd SOURCES lib/common/*.c lib/decompress/*.c HEADERS lib/zstd.h lib/zstd_errors.h)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE)
library(png libpng1.6 SOURCES png.c png[egmprsw]*.c pngtrans.c HEADERS png.h pngconf.h)
file(COPY_FILE ${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${include}/pnglibconf.h)
library(fmt fmtlib SOURCES src/format.cc HEADERS include/fmt)
library(pugixml pugixml SOURCES src/pugixml.cpp HEADERS src/*.hpp)
target_compile_definitions(pugixml PRIVATE PUGIXML_NO_XPATH)
library(utf8proc utf8proc SOURCES utf8proc.c HEADERS utf8proc.h)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
library(imgui imgui
    SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
            backends/imgui_impl_opengl2.cpp backends/imgui_impl_sdl.cpp
    HEADERS *.h misc/cpp/*.h backends)
target_link_libraries(imgui PRIVATE SDL2-static)

# These two have builds of their own that test the compiler, and so cannot be replaced by a list.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(BUILD_SHARED_LIBS OFF)
set(ZLIB_INCLUDE_DIR ${include})
set(ZLIB_LIBRARY ${OUTPUT}/lib/libz.a)
foreach(part
        ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
        ENABLE_BZIP2 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
        SDL_SHARED SDL_TEST SDL_HAPTIC SDL_LOCALE SDL_MISC SDL_OFFSCREEN SDL_OPENGLES SDL_POWER
        SDL_SENSOR SDL_VULKAN SDL_VIRTUAL_JOYSTICK)
    set(${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/libzip libzip)
file(COPY ${SOURCES}/libzip/lib/zip.h ${CMAKE_BINARY_DIR}/libzip/zipconf.h DESTINATION ${include})
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
add_subdirectory(${SOURCES}/libsdl2 libsdl2)
file(GLOB headers ${SOURCES}/libsdl2/include/*.h)
file(COPY ${headers} DESTINATION ${include})

# These are only headers, and are the same for every system.
file(COPY /usr/include/CLI /usr/include/nlohmann /usr/include/toml++ /usr/include/xbyak
    /usr/include/xxhash.h /usr/include/libretro-common/libretro.h DESTINATION ${include})
