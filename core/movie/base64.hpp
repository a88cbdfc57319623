#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sixty {

std::string encode_base64(std::string_view bytes);

// Skips white space. Nothing if there is any other stray character.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace sixty
