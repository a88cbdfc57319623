// Decodes a tile layer's data: an array, CSV, or base64 that may wrap zlib, gzip or zstd.
#include <algorithm>
#include <cstring>

#include <zlib.h>
#include <zstd.h>

#include "sixty/core/movie/base64.hpp"
#include "sixty/tools/formats/tiled_document.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::tiled {
namespace {

// Neither decompressor writes past `cells`, so a small file cannot expand into a huge one.
bool inflate_exactly(const std::string& packed, std::span<std::byte> cells) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(cells.data());
    stream.avail_out = static_cast<uInt>(cells.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return false;
    const bool exact = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return exact;
}

bool unzstd_exactly(const std::string& packed, std::span<std::byte> cells) {
    return ZSTD_decompress(cells.data(), cells.size(), packed.data(), packed.size()) ==
           cells.size();
}

bool read_base64(const std::string& text, const std::string& compression, std::vector<u32>& ids) {
    const auto packed = decode_base64(text);
    if (!packed) return false;
    const std::span<std::byte> cells = std::as_writable_bytes(std::span(ids));
    if (compression == "zlib" || compression == "gzip") return inflate_exactly(*packed, cells);
    if (compression == "zstd") return unzstd_exactly(*packed, cells);
    if (!compression.empty() || packed->size() != cells.size()) return false;
    std::memcpy(cells.data(), packed->data(), cells.size());
    return true;
}

bool read_csv(std::string_view text, std::vector<u32>& ids) {
    for (u32& id : ids) {
        const usize comma = std::min(text.find(','), text.size());
        const auto value = parse_number<u32>(trim(text.substr(0, comma)));
        if (!value) return false;
        id = *value;
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return trim(text).empty();
}

bool read_array(const Json& array, std::vector<u32>& ids) {
    const auto is_id = [](const Json& id) {
        return id.is_number_unsigned() && id.get<u64>() <= UINT32_MAX;
    };
    if (array.size() != ids.size() || !std::all_of(array.begin(), array.end(), is_id)) return false;
    array.get_to(ids);
    return true;
}

}  // namespace

std::vector<u32> decode_cells(const Node& layer, const Node& chunk) {
    const int width = chunk.whole("width");
    const int height = chunk.whole("height");
    if (width <= 0 || height <= 0 || i64{width} * height > i64{max_layer_cells}) {
        throw Error(layer.place,
                    "is {}x{} cells, but must have from 1 to {} in all. Resize the map", width,
                    height, max_layer_cells);
    }
    std::vector<u32> ids(static_cast<usize>(width) * height);
    const Node data = chunk.child("data");
    bool is_exact = false;
    if (data.json.is_array()) {
        is_exact = read_array(data.json, ids);
    } else if (layer.text("encoding") == "base64") {
        is_exact = read_base64(chunk.text("data"), layer.text("compression"), ids);
    } else {
        const std::string csv = chunk.text("data");
        is_exact = read_csv(csv, ids);
        const auto count = std::ranges::count(csv, ',') + 1;
        if (!is_exact && count != std::ssize(ids))
            throw Error(layer.place,
                        "has {} values, so it does not hold exactly {}x{} cells. Each row needs "
                        "{}, with a comma after all but the very last",
                        count, width, height, width);
    }
    if (!is_exact) {
        throw Error(layer.place,
                    "its data does not hold exactly {}x{} cells. Save it again from Tiled", width,
                    height);
    }
    return ids;
}

}  // namespace sixty::tiled
