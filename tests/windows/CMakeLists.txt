# These are built for Windows, and run under Wine. The native build is their judge.
add_executable(sixty_digest ../portability/main.cpp)
target_link_libraries(sixty_digest PRIVATE sixty_programs sixty_options)
add_executable(front_end front_end.cpp)
target_include_directories(front_end SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(front_end PRIVATE sixty_base sixty_options)
add_executable(relay relay.cpp)
target_link_libraries(relay PRIVATE sixty_system sixty_options)

foreach(script same commands game)
    add_test(NAME windows/${script}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset"
                bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}_test.sh ${SIXTY_NATIVE_BUILD}/sixty ${PROJECT_BINARY_DIR})
    # They share one Wine prefix, which is slow to make.
    set_tests_properties(windows/${script} PROPERTIES RUN_SERIAL ON)
endforeach()
