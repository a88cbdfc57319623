find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

sixty_library(base base)
target_include_directories(sixty_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
sixty_library(video video PUBLIC sixty_base)
sixty_library(cartridge cartridge PUBLIC sixty_video)
sixty_library(console console PUBLIC sixty_cartridge)
sixty_library(kit kit PUBLIC sixty_console)
sixty_library(replay replay PUBLIC sixty_console)
