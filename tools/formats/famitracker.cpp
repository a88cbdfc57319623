#include "sixty/tools/formats/famitracker.hpp"

#include "sixty/tools/formats/famitracker_parsers.hpp"
#include "sixty/tools/formats/foreign_formats.hpp"

namespace sixty::famitracker {

const Cell& Track::cell(usize order, int row, usize channel) const {
    static const Cell empty;
    if (channel >= orders[order].size()) return empty;
    const auto found = cells.find({channel, orders[order][channel], row});
    return found == cells.end() ? empty : found->second;
}

void Track::set_cell(usize channel, int pattern, int row, Cell cell) {
    if (cell == Cell{}) {
        cells.erase({channel, pattern, row});
    } else {
        cells[{channel, pattern, row}] = std::move(cell);
    }
}

Module read_module(const Path& path, const SourceFolder& folder) {
    const std::string bytes = folder.read(path, max_module_bytes);
    if (is_binary_module(bytes)) return parse_binary_module(bytes, path);
    refuse_foreign_format(bytes, path);
    return parse_text_export(bytes, path);
}

}  // namespace sixty::famitracker
