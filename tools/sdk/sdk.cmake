# Builds into Sixty every file that a game's rules are compiled with, apart from the standard headers.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
file(GLOB_RECURSE sdk_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/core/base/* ${PROJECT_SOURCE_DIR}/core/kit/* ${CMAKE_CURRENT_LIST_DIR}/*)
list(APPEND sdk_files ${public_headers}
    core/console/abi.hpp core/console/hooks_present.hpp)
list(FILTER sdk_files EXCLUDE REGEX "\\.cmake$|_avx2\\.cpp$|^tools/cli/|/\\.")
list(REMOVE_DUPLICATES sdk_files)
list(TRANSFORM sdk_files REPLACE ".+" "sixty/\\0=${PROJECT_SOURCE_DIR}/\\0")
sixty_embed(sixty_compiler sixty::compiler::sdk_files ${sdk_files} xxhash.h=${XXHASH_INCLUDE_DIR}/xxhash.h)
