add_library(sixty_options INTERFACE)
target_compile_features(sixty_options INTERFACE cxx_std_20)
# Fused multiply-adds would let the packer round differently from one processor to the next.
target_compile_options(sixty_options INTERFACE
    -ffp-contract=off -fno-semantic-interposition
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wimplicit-fallthrough -Wformat=2
    # A game that fetches Sixty may have no build type.
    $<$<CONFIG:>:-O2>
    # GCC gives the first for sources that are joined, and the second wrongly for vectors.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wno-free-nonheap-object>)
if(SIXTY_WARNINGS_AS_ERRORS)
    target_compile_options(sixty_options INTERFACE -Werror)
endif()
if(SIXTY_SANITIZE)
    target_compile_options(sixty_options INTERFACE
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
        # Coverage for the fuzzers, which use this same build.
        -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls)
    target_compile_definitions(sixty_options INTERFACE _GLIBCXX_ASSERTIONS SIXTY_SANITIZE)
    target_link_options(sixty_options INTERFACE -fsanitize=address,undefined)
endif()
if(SIXTY_SANITIZE_THREADS)
    target_compile_options(sixty_options INTERFACE -fsanitize=thread)
    target_compile_definitions(sixty_options INTERFACE SIXTY_SANITIZE)
    target_link_options(sixty_options INTERFACE -fsanitize=thread)
endif()

# Lets users of `target` include `path` of the source tree as "sixty/path". The tree's root is never
# on the include path, so including a folder that a target does not link fails to compile.
function(sixty_expose target path)
    set(root ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(GET path PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/sixty/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${root}/sixty/${path} SYMBOLIC)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${root}>)
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL INTERFACE_LIBRARY)
        target_include_directories(${target} PRIVATE ${root})
    endif()
endfunction()

# sixty_library(name folder [PUBLIC targets...] [PRIVATE targets...] [EXCLUDE regex])
# Makes sixty_<name> from every source under the folder, apart from an executable's main.cpp.
function(sixty_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "EXCLUDE" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    add_library(sixty_${name} STATIC ${sources})
    # As one unit, a folder builds in a third of the time, and its calls can be inlined.
    set_target_properties(sixty_${name} PROPERTIES UNITY_BUILD ${SIXTY_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_features(sixty_${name} PUBLIC cxx_std_20)
    target_link_libraries(sixty_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} sixty_options)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    sixty_expose(sixty_${name} ${path})
endfunction()

# sixty_join(file includes...)
# Writes one source that includes others, since together they compile faster and inline better.
function(sixty_join file)
    list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"" OUTPUT_VARIABLE lines)
    list(JOIN lines "\n" text)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}\n")
endfunction()
