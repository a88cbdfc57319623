# The page's modules become one script, each after those that it imports.
set(modules base64.js machine.js movie.js speaker.js controls.js player.js page.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.css page/page.html)
foreach(module IN LISTS modules)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${module})
    file(READ page/${module} text)
    string(REGEX REPLACE "import {[^\n]*\n" "" text "${text}")
    string(APPEND script "${text}")
endforeach()
file(READ page/page.css style)
file(READ page/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT page.cpp @ONLY CONTENT [[
#include "sixty/platform/web/page.hpp"

std::string_view sixty::web::page_template() {
    return R"page(@page@)page";
}
]])

add_library(sixty_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(sixty_page PRIVATE sixty_options)
sixty_expose(sixty_page platform/web/page.hpp)

# Nothing links this. It puts the runtime before the native compiler's warnings and the linter.
if(SIXTY_TESTS)
    add_library(sixty_runtime OBJECT runtime.cpp)
    target_link_libraries(sixty_runtime PRIVATE sixty_host sixty_replay sixty_options)
    sixty_expose(sixty_runtime platform/web/runtime.hpp)
endif()
