// The parts of an exported web page, which the build embeds in the executable.
#pragma once

#include <string_view>

namespace sixty::web {

// Returns the files in page/ joined into one HTML page, with {{title}} and then {{facts}} left to
// fill in. The build generates the definition.
std::string_view page_template();

// Returns the WebAssembly module built from runtime.cpp. It is empty if the build could not make
// it.
std::string_view runtime();

}  // namespace sixty::web
