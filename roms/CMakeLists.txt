add_library(sixty_programs STATIC)
sixty_expose(sixty_programs roms/programs.hpp)

file(GLOB manifests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */cart.toml)
list(TRANSFORM manifests REPLACE "/cart\\.toml$" "" OUTPUT_VARIABLE games)
file(GLOB frozen CONFIGURE_DEPENDS frozen/*.prg)
list(TRANSFORM frozen REPLACE "^.*/(.*)\\.prg$" "\\1=\\0")

foreach(game IN LISTS games)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${game})
    if(SIXTY_NATIVE_BUILD)
        set(image ${SIXTY_NATIVE_BUILD}/roms/images/${game}.prg)
    else()
        set(image ${CMAKE_CURRENT_BINARY_DIR}/images/${game}.prg)
        file(GLOB_RECURSE rules CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/rules/*.cpp)
        sixty_join(${CMAKE_CURRENT_BINARY_DIR}/images/${game}.cpp ${rules})
        sixty_compile_rules(${image} PROGRAM sixty::${game}::program ROOT ${folder}
            SOURCES ${CMAKE_CURRENT_BINARY_DIR}/images/${game}.cpp OPTIONS -I${folder})
    endif()

    # A game is built in if it has a header for programs.hpp. Any other is carried only as an image,
    # which takes the place of its frozen one where the build can compile it.
    if(EXISTS ${folder}/rules/program.hpp)
        sixty_library(${game} ${game}/rules PUBLIC sixty_kit)
        target_link_libraries(sixty_programs PUBLIC sixty_${game})
        list(APPEND images ${game}=${image})
    elseif(SIXTY_NATIVE_BUILD OR (SIXTY_CLANG AND SIXTY_LLD AND SIXTY_NEWLIB))
        file(STRINGS ${folder}/cart.toml revision REGEX "^revision = ")
        string(REGEX MATCH "[0-9]+" revision ${revision})
        list(FILTER frozen EXCLUDE REGEX "^${game}-${revision}=")
        list(APPEND frozen ${game}-${revision}=${image})
    endif()
endforeach()
sixty_embed(sixty_programs sixty::built_in_images ${images})
sixty_embed(sixty_programs sixty::frozen_images ${frozen})

set(SIXTY_GAMES ${games} PARENT_SCOPE)
