include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
set_property(GLOBAL PROPERTY SIXTY_PORTABLE_SOURCE ${CMAKE_CURRENT_LIST_DIR}/source)
include(${CMAKE_CURRENT_LIST_DIR}/games.cmake)
