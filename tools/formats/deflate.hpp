#pragma once

#include <string>

namespace sixty {

// As zlib data.
std::string deflate_text(std::string_view bytes);

}  // namespace sixty
