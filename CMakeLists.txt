cmake_minimum_required(VERSION 3.25)
project(sixty VERSION 1.0.0 LANGUAGES CXX)

option(SIXTY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SIXTY_WARNINGS_AS_ERRORS "Fail the build on any warning" OFF)
option(SIXTY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)

set_property(GLOBAL PROPERTY SIXTY_PORTABLE_SOURCE ${PROJECT_SOURCE_DIR})
include(tools/cmake/games.cmake)
include(tools/cmake/targets.cmake)

add_subdirectory(core)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(roms)
endif()
add_subdirectory(platform)
add_subdirectory(tools)
add_subdirectory(tools/install)
if(SIXTY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
