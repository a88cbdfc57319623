cmake_minimum_required(VERSION 3.25)
project(sumo LANGUAGES CXX)

find_package(sixty REQUIRED)

# The first name is the executable's, and the program's own.
sixty_add_game(sumo PROGRAM sixty::sumo::program SOURCES sumo.cpp CARTRIDGE .)
