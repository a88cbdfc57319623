find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(fuzz|games|package|portability|released/[0-9][^/]*|soak|windows)/")
if(NOT SIXTY_WINDOW)
    list(FILTER sources EXCLUDE REGEX "/platform/sdl/|/settings_file_test")
endif()
if(SIXTY_SANITIZE_THREADS)
    list(FILTER sources INCLUDE REGEX "/tests/(support|tools/(compiler|golden|loader|solver|system))/|/(console|tile_cache|sound_queue|level_checker)_test")
endif()
add_executable(sixty_tests ${sources})
sixty_expose(sixty_tests tests)
target_include_directories(sixty_tests SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(sixty_tests PRIVATE
    sixty_cli sixty_golden sixty_lab_model sixty_programs sixty_host sixty_recompiler sixty_reference
    sixty_options GTest::gmock GTest::gtest_main rapidcheck ${CMAKE_DL_LIBS})
if(SIXTY_WINDOW)
    target_link_libraries(sixty_tests PRIVATE sixty_sdl)
endif()
target_compile_definitions(sixty_tests PRIVATE
    SIXTY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SIXTY_BINARY_DIR="${PROJECT_BINARY_DIR}")
# The tests' own code takes far longer to optimise than to run.
target_compile_options(sixty_tests PRIVATE -O0)
target_precompile_headers(sixty_tests PRIVATE
    <filesystem> <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h> <random>)
# Sources are joined by top folder, game and tool, so that both cores have work.
set_target_properties(sixty_tests PROPERTIES UNITY_BUILD ${SIXTY_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    string(REGEX REPLACE "^(roms/|tools/)?([a-z]+).*" "\\2" group ${path})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
add_dependencies(sixty_tests games)
gtest_discover_tests(sixty_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-Tmxrasterizer.*"
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=60)

if(SIXTY_SANITIZE_THREADS)
    add_test(NAME threads/golden COMMAND sixty test ${CMAKE_CURRENT_SOURCE_DIR}/golden/maze --threads 4)
    add_test(NAME threads/no_window COMMAND sixty play)
    set_tests_properties(threads/no_window PROPERTIES PASS_REGULAR_EXPRESSION "built without one")
    return()
endif()

file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} golden/*/case.toml)
list(TRANSFORM cases REPLACE "/case\\.toml$" "")
foreach(case IN LISTS cases)
    add_test(NAME ${case} COMMAND sixty test ${CMAKE_CURRENT_SOURCE_DIR}/${case})
endforeach()

function(add_window_test name script)
    if(NOT SIXTY_WINDOW)
        return()
    endif()
    add_test(NAME ${name}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset"
                bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:sixty> ${ARGN})
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
endfunction()
foreach(script window hotkeys watch live_code fault)
    add_window_test(${script} platform/sdl/${script}_test.sh)
endforeach()
foreach(part curve roll code)
    add_window_test(lab/${part} tools/lab/lab_test.sh ${part})
endforeach()

add_executable(sixty_soak soak/main.cpp)
target_link_libraries(sixty_soak PRIVATE sixty_loader sixty_programs sixty_options)
set(scripts limits pictures code)
# It solves interpreted games within the default time limit, which the sanitizers make too slow.
if(NOT SIXTY_SANITIZE)
    list(APPEND scripts new)
endif()
if(SIXTY_WINDOW)
    list(APPEND scripts faults outputs)
endif()
foreach(script IN LISTS scripts)
    add_test(NAME ${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/cli/${script}_test.sh $<TARGET_FILE:sixty>)
endforeach()

if(TARGET sixty_python AND NOT SIXTY_SANITIZE)
    add_test(NAME python
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/python/run.sh ${PROJECT_BINARY_DIR}
                ${SIXTY_PYTHON_EXECUTABLE} /usr/bin/python3)
    set_tests_properties(python PROPERTIES SKIP_RETURN_CODE 77)
endif()

add_test(NAME soak COMMAND sixty_soak ${PROJECT_BINARY_DIR}/roms ${CMAKE_CURRENT_SOURCE_DIR}/golden 150000)

if(SIXTY_SANITIZE)
    add_executable(sixty_fuzz fuzz/main.cpp)
    target_link_libraries(sixty_fuzz PRIVATE
        sixty_cli sixty_golden sixty_programs sixty_recompiler sixty_sdl sixty_lab_model sixty_options)
    sixty_expose(sixty_fuzz tests)
    target_compile_definitions(sixty_fuzz PRIVATE SIXTY_BINARY_DIR="${PROJECT_BINARY_DIR}")
    target_link_options(sixty_fuzz PRIVATE -fsanitize=fuzzer)
    foreach(target cartridge state battery fm2 bk2 tiled picture palette famitracker module toml ram mutant tables scene program
            recompiler)
        add_test(NAME fuzz/${target}
            COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run.sh ${PROJECT_BINARY_DIR} ${target} -seed=60 -runs=300)
    endforeach()
endif()

# These are slow and need more programs, so they have a preset of their own.
foreach(script editors frozen movies old_game tutorials)
    add_test(NAME package/${script}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/${script}_test.sh
                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
set_tests_properties(package/frozen PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME package/tmxrasterizer COMMAND sixty_tests --gtest_filter=Tmxrasterizer.*)
add_window_test(package/retroarch platform/libretro/retroarch_test.sh)
add_test(NAME package/browser
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/platform/web/browser_test.mjs $<TARGET_FILE:sixty>)
add_test(NAME package/firefox
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/platform/web/browser_test.mjs --firefox $<TARGET_FILE:sixty>)
set_tests_properties(package/browser package/firefox PROPERTIES RUN_SERIAL ON)

add_executable(sixty_digest portability/main.cpp)
target_link_libraries(sixty_digest PRIVATE sixty_programs sixty_options)
foreach(toolchain gcc-O0 clang-O0 clang-O2 aarch64-O2 wasm-O2)
    add_test(NAME package/same/${toolchain}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/portability/same_test.sh
                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${toolchain})
endforeach()
