// Base64 for the binary values in a movie. It uses the standard alphabet, not the URL-safe one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sixty {

std::string encode_base64(std::string_view bytes);

// Skips white space and padding. Returns nullopt for any other character outside the alphabet.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace sixty
