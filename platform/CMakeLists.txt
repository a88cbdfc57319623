find_package(SDL2 REQUIRED)

sixty_library(host host PUBLIC sixty_console)
sixty_library(sdl sdl PUBLIC sixty_host sixty_replay SDL2::SDL2)
add_subdirectory(web)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(libretro)
endif()
