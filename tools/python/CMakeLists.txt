# The Python package. The build lays it out in build/python, and `pip install` installs the
# component `python`.
set(Python_FIND_UNVERSIONED_NAMES FIRST)
set(need QUIET)
if(SKBUILD)
    set(need REQUIRED)
endif()
# Debian's pybind11 is older than Python 3.13, so a later Python is used only if it is asked for.
set(versions 3.11...<3.13)
if(Python_EXECUTABLE)
    set(versions 3.11)
endif()
find_package(Python ${versions} ${need} COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
    find_package(pybind11 2.10 ${need} CONFIG)
endif()
if(NOT pybind11_FOUND)
    message(STATUS "Python's headers or pybind11 are missing, so the Python package is not built")
    return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/sixty)

sixty_library(python_model model PUBLIC sixty_loader sixty_solver)
file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
Python_add_library(sixty_python MODULE WITH_SOABI ${sources})
sixty_expose(sixty_python tools/python/binding)
target_link_libraries(sixty_python PRIVATE sixty_python_model sixty_programs sixty_options pybind11::headers)
target_compile_definitions(sixty_python PRIVATE SIXTY_VERSION="${PROJECT_VERSION}")
# Only the module's entry point is exported, so that nothing clashes with another extension.
target_link_options(sixty_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(sixty_python PROPERTIES
    OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY $<1:${package}>
    CXX_VISIBILITY_PRESET hidden UNITY_BUILD ${SIXTY_UNITY})

file(GLOB modules CONFIGURE_DEPENDS sixty/*.py sixty/*.pyi sixty/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(module IN LISTS modules)
    cmake_path(GET module FILENAME name)
    file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ../../roms ${package}/roms SYMBOLIC)

add_custom_target(python)
add_dependencies(python sixty_python games)
# Python cannot load a sanitized module, so there the targets exist only for clang-tidy.
if(SIXTY_SANITIZE)
    set_target_properties(sixty_python sixty_python_model PROPERTIES EXCLUDE_FROM_ALL ON)
else()
    set(SIXTY_PYTHON_EXECUTABLE ${Python_EXECUTABLE} CACHE INTERNAL "The Python that the package is for")
endif()

if(SKBUILD)
    install(TARGETS sixty_python RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION sixty COMPONENT python)
    # These copies are for a machine that lacks the libraries. Every machine has the C and C++ runtimes.
    install(RUNTIME_DEPENDENCY_SET libraries DESTINATION sixty/libraries COMPONENT python
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+)\\.so")
    list(TRANSFORM SIXTY_GAMES REPLACE ".+" "${PROJECT_BINARY_DIR}/roms/\\0.cart" OUTPUT_VARIABLE carts)
    install(FILES ${carts} DESTINATION sixty/roms COMPONENT python)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/roms/released DESTINATION sixty/roms COMPONENT python)
endif()
