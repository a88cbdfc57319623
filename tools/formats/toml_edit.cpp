#include "sixty/tools/formats/toml_edit.hpp"

#include <algorithm>

#include "sixty/tools/formats/toml_parser.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {
namespace {

struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

class TomlText {
public:
    TomlText(std::string_view text, const Path& file)
        : text_(text),
          file_(file),
          root_(parse_toml(text, file)),
          newline_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
        for (Lines lines(text);
             line_starts_.push_back(text.size() - lines.rest().size()), lines.next();) {
        }
    }

    // Returns the value's source text without its comments, or an empty string if the key is
    // missing.
    std::string value_at(const std::string& path) const {
        const toml::node* const node = root_.at_path(path).node();
        return node == nullptr ? "" : split_comments(*node).value;
    }

    void plan(const std::string& path, const std::string& value,
              std::vector<Splice>& splices) const {
        const toml::node* const node = root_.at_path(path).node();
        if (node == nullptr) {
            if (!value.empty()) splices.push_back(insertion(path, value));
            return;
        }
        const toml::source_region& region = node->source();
        const std::size_t line = line_start(region.begin.line);
        // Comments inside a list that is replaced move to the lines above it.
        splices.push_back({line, line, split_comments(*node).comments});
        splices.push_back(value.empty() ? removal(path, *node)
                                        : Splice{offset(region.begin), offset(region.end), value});
    }

private:
    struct Parts {
        std::string value;
        std::string comments;
    };

    std::size_t line_start(std::size_t number) const {
        return line_starts_[std::min(number, line_starts_.size()) - 1];
    }

    // Converts a position to a byte offset. toml++ counts columns in characters, not bytes.
    std::size_t offset(toml::source_position position) const {
        std::size_t at = line_start(position.line);
        for (auto column = position.column; column > 1 && at < text_.size(); --column) {
            for (++at; at < text_.size() && continues_character(text_[at]);) ++at;
        }
        return at;
    }

    std::string_view between(std::size_t begin, std::size_t end) const {
        return text_.substr(begin, end - begin);
    }

    // The lists that are edited hold numbers, so a "#" in one starts a comment.
    Parts split_comments(const toml::node& node) const {
        const std::string_view written =
            between(offset(node.source().begin), offset(node.source().end));
        if (!node.is_array()) return {std::string(written), {}};
        Parts parts;
        for (Lines lines(written); const auto line = lines.next();) {
            const std::size_t mark = std::min(line->find('#'), line->size());
            parts.value += trim(line->substr(0, mark));
            if (mark < line->size()) parts.comments.append(line->substr(mark)).append(newline_);
        }
        return parts;
    }

    // Returns the table that holds the key, and the last component of the key's path.
    std::pair<const toml::table&, std::string> home_of(const std::string& path) const {
        const std::size_t dot = path.rfind('.');
        if (dot == std::string::npos) return {root_, path};
        const toml::table* const table = root_.at_path(path.substr(0, dot)).as_table();
        if (table == nullptr) throw Error(file_, "has no table for {}. Add it", path);
        return {*table, path.substr(dot + 1)};
    }

    Splice insertion(const std::string& path, const std::string& value) const {
        const auto [table, name] = home_of(path);
        const std::string entry = name + " = " + value;
        if (table.is_inline()) {
            const std::size_t inside = offset(table.source().begin) + 1;
            return {inside, inside, table.empty() ? entry : entry + ", "};
        }
        // The entry goes after the table's last plain key, and copies its indent and any dotted
        // prefix.
        std::size_t after_line = &table == &root_ ? 0 : table.source().begin.line;
        std::string_view prefix;
        for (const auto& [key, sibling] : table) {
            if (sibling.is_table() || sibling.is_array_of_tables() ||
                sibling.source().end.line < after_line)
                continue;
            after_line = sibling.source().end.line;
            prefix = between(line_start(key.source().begin.line), offset(key.source().begin));
        }
        const std::size_t at = line_start(after_line + 1);
        // If the text has no final newline, the edited text has none either.
        if (after_line > 0 && text_[at - 1] != '\n')
            return {at, at, fmt::format("{}{}{}", newline_, prefix, entry)};
        return {at, at, fmt::format("{}{}{}", prefix, entry, newline_)};
    }

    Splice removal(const std::string& path, const toml::node& node) const {
        const auto [table, name] = home_of(path);
        const toml::source_position key = table.find(name)->first.source().begin;
        const std::size_t next =
            std::min(text_.find_first_not_of(" \t", offset(node.source().end)), text_.size());
        if (table.is_inline()) {
            if (text_[next] == ',')
                return {offset(key), text_.find_first_not_of(' ', next + 1), {}};
            return {table.size() == 1 ? offset(key) : text_.rfind(',', offset(key)), next, {}};
        }
        const bool commented = text_.substr(next).starts_with('#');
        return {
            line_start(key.line), commented ? next : line_start(node.source().end.line + 1), {}};
    }

    std::string_view text_;
    Path file_;
    toml::table root_;
    std::string_view newline_;
    std::vector<std::size_t> line_starts_;  // The last entry is the end of the text.
};

}  // namespace

std::string edit_toml(std::string_view text, const TomlEdits& edits, const Path& file) {
    const TomlText document(text, file);
    std::vector<Splice> splices;
    for (const auto& [path, value] : edits) document.plan(path, value, splices);
    std::ranges::stable_sort(
        splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });

    std::string edited;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        // An edit of a whole list wins over one of its elements.
        if (splice.begin < copied && splice.end > splice.begin) continue;
        edited += text.substr(copied, std::max(splice.begin, copied) - copied);
        edited += splice.text;
        copied = std::max(splice.end, copied);
    }
    return edited.append(text.substr(copied));
}

TomlEdits reverse_edits(std::string_view text, const TomlEdits& edits, const Path& file) {
    const TomlText document(text, file);
    TomlEdits reversed;
    for (const auto& edit : edits) reversed[edit.first] = document.value_at(edit.first);
    return reversed;
}

}  // namespace sixty
