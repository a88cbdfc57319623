#pragma once

#include <string_view>

namespace sixty::web {

// The files in page/ as one, with {{title}} and then {{facts}} to fill in. The build defines it.
std::string_view page_template();

// The WebAssembly module that runtime.cpp builds, or nothing if the build could not make it.
std::string_view runtime();

}  // namespace sixty::web
