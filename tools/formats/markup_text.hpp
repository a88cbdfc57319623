// Users' names and messages may hold any bytes, but a page or an XML report must be well-formed.
#pragma once

#include <string>

namespace sixty {

// Converts the bytes to one line of valid UTF-8, with no character that XML forbids. It does not
// escape "<" or "&".
std::string markup_text(const std::string& bytes);

}  // namespace sixty
