#include "sixty/tools/formats/markup_text.hpp"

#include <nlohmann/json.hpp>

#include "sixty/tools/system/text.hpp"

namespace sixty {

std::string markup_text(const std::string& bytes) {
    using nlohmann::json;
    std::string text =
        json::parse(json(printable(bytes)).dump(-1, ' ', false, json::error_handler_t::replace));
    for (const std::string_view forbidden : {"\uFFFE", "\uFFFF"})
        text = replace_all(std::move(text), forbidden, "\uFFFD");
    return text;
}

}  // namespace sixty
