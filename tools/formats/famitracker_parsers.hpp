// The two parsers behind famitracker::read_module, and the rules that they share.
#pragma once

#include "sixty/tools/formats/famitracker.hpp"

namespace sixty::famitracker {

Module parse_text_export(std::string_view text, const Path& path);

bool is_binary_module(std::string_view bytes);
Module parse_binary_module(std::string_view bytes, const Path& path);

// A custom rate of 0 stands for the machine's own.
constexpr int ticks_a_second(bool pal, int custom_rate) {
    if (custom_rate != 0) return custom_rate;
    return pal ? 50 : 60;
}

// A module has a detune table for each chip. This returns the number of the 2A03's.
constexpr int detune_table(bool pal) {
    return pal ? 1 : 0;
}

}  // namespace sixty::famitracker
