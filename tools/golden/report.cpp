#include "sixty/tools/golden/report.hpp"

#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "sixty/core/movie/base64.hpp"
#include "sixty/tools/formats/markup_text.hpp"
#include "sixty/tools/formats/wav.hpp"
#include "sixty/tools/golden/baseline_files.hpp"
#include "sixty/tools/golden/ram_text.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::golden {
namespace {

constexpr usize most_rows = 200;

constexpr const char* style = R"(
:root { color-scheme: light dark; --bad: #d33; --good: #2a9d4a; --line: #8884; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 100rem; margin: 2rem auto; padding: 0 1rem; }
section { border-left: 4px solid var(--bad); margin: 2rem 0; padding-left: 1rem; }
h2, li, td, pre { overflow-wrap: anywhere; white-space: pre-wrap; }
.pictures { display: flex; flex-wrap: wrap; gap: 1rem; }
figure { flex: 1 1 256px; max-width: 512px; margin: 0; }
figure div { position: relative; }
img { display: block; width: 100%; image-rendering: pixelated; }
svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: none; overflow: visible; }
.edge { stroke: #000; stroke-width: 2; } .mark { stroke: #ff0; stroke-width: 1; }
audio { width: 100%; }
table { border-collapse: collapse; margin-top: 1rem; font-family: ui-monospace, monospace; }
th, td { border-bottom: 1px solid var(--line); padding: .2rem 2rem .2rem 0; text-align: left; }
.bad { color: var(--bad); } .good { color: var(--good); }
)";

// Appends an element. Its text is cleaned here, and pugixml escapes it on output.
pugi::xml_node add_element(pugi::xml_node parent, const char* name, const std::string& text = {},
                           const char* css_class = nullptr) {
    pugi::xml_node element = parent.append_child(name);
    if (css_class != nullptr) element.append_attribute("class") = css_class;
    std::string lines;
    for (Lines each(text); const auto line = each.next();)
        lines.append(each.number() > 1 ? "\n" : "").append(markup_text(std::string(*line)));
    if (!lines.empty()) element.text() = lines.c_str();
    return element;
}

void set_data(pugi::xml_node element, const std::string& type, std::string_view bytes) {
    element.append_attribute("src") = ("data:" + type + ";base64," + encode_base64(bytes)).c_str();
}

// Each box stands clear of its pixels, and has a dark edge so that it shows on any colour.
void add_boxes(pugi::xml_node frame, const std::vector<Box>& areas) {
    pugi::xml_node svg = add_element(frame, "svg");
    svg.append_attribute("viewBox") = fmt::format("0 0 {} {}", screen_width, screen_height).c_str();
    for (const char* const css_class : {"edge", "mark"}) {
        for (const Box& area : areas) {
            const Box box = area.grown(3);
            pugi::xml_node rectangle = add_element(svg, "rect", {}, css_class);
            rectangle.append_attribute("x") = box.left;
            rectangle.append_attribute("y") = box.top;
            rectangle.append_attribute("width") = box.right - box.left;
            rectangle.append_attribute("height") = box.bottom - box.top;
        }
    }
}

void add_figure(pugi::xml_node parent, const std::string& caption, const Path& png,
                const std::vector<Box>& areas) {
    const pugi::xml_node figure = add_element(parent, "figure");
    add_element(figure, "figcaption", caption);
    const pugi::xml_node frame = add_element(figure, "div");
    pugi::xml_node picture = add_element(frame, "img");
    picture.append_attribute("alt") = caption.c_str();
    set_data(picture, "image/png", read_file(png));
    if (!areas.empty()) add_boxes(frame, areas);
}

std::string describe_areas(const std::vector<Box>& areas) {
    std::vector<std::string> places;
    places.reserve(areas.size());
    for (const Box& area : areas) {
        places.push_back(fmt::format("{}x{} px at ({}, {})", area.right - area.left,
                                     area.bottom - area.top, area.left, area.top));
    }
    return fmt::format("The pictures differ within {}.", fmt::join(places, ", "));
}

void add_sound_mismatch(pugi::xml_node section, const Path& folder, const SoundMismatch& mismatch) {
    // A second of sound adds 128 kB to the page, so a long span is cut down to where it differs.
    constexpr usize lead_in = usize{2} * frames_per_second;
    constexpr usize longest = usize{10} * frames_per_second;
    const Span span = mismatch.span;
    const usize skipped = span.last - span.first < longest
                              ? 0
                              : std::max(mismatch.first_frame - span.first, lead_in) - lead_in;
    const usize first = span.first + skipped;
    add_element(
        section, "h3",
        fmt::format("Sound, frames {} to {}", first, std::min(span.last, first + longest - 1)));
    add_element(section, "p", fmt::format("It first differs on frame {}.", mismatch.first_frame));
    const pugi::xml_node players = add_element(section, "div", {}, "pictures");
    for (const auto& [caption, ending] :
         {std::pair{"Expected", "-expected"}, {"Actual", "-actual"}}) {
        const std::vector<Samples> whole =
            read_wav(sound_file(folder / failure_folder_name, span, ending));
        const auto rest = std::span(whole).subspan(std::min(skipped, whole.size()));
        const pugi::xml_node figure = add_element(players, "figure");
        add_element(figure, "figcaption", caption);
        pugi::xml_node player = add_element(figure, "audio");
        player.append_attribute("controls") = "";
        set_data(player, "audio/wav", encode_wav(rest.first(std::min(longest, rest.size()))));
    }
}

void add_mismatch(pugi::xml_node section, const Path& folder, const Mismatch& mismatch) {
    add_element(section, "h3", fmt::format("Frame {}", mismatch.frame));
    const bool comparable = mismatch.wrong_size.empty();
    const std::vector<Box> areas = comparable ? mismatch.areas : std::vector<Box>{};
    if (!comparable)
        add_element(section, "p", "The pictures cannot be compared: " + mismatch.wrong_size + '.');
    if (!areas.empty()) add_element(section, "p", describe_areas(areas));
    const pugi::xml_node pictures = add_element(section, "div", {}, "pictures");
    const auto failure_path = [&](std::string_view ending) {
        return frame_file(folder / failure_folder_name, mismatch.frame, ending);
    };
    add_figure(pictures, "Expected", failure_path("-expected.png"), areas);
    add_figure(pictures, "Actual", failure_path("-actual.png"), areas);
    if (comparable) {
        add_figure(pictures, fmt::format("Difference: {} pixels", mismatch.pixels),
                   failure_path("-difference.png"), areas);
    }
    const std::vector<FieldDifference> fields =
        compare_ram(read_file(frame_file(folder, mismatch.frame, ".txt")),
                    read_file(failure_path("-actual.txt")))
            .differences;
    if (fields.empty()) return;

    const pugi::xml_node table = add_element(section, "table");
    const auto add_row = [&](const char* cell, const FieldDifference& field) {
        const pugi::xml_node row = add_element(table, "tr");
        for (const std::string& text : {field.name, field.expected, field.actual})
            add_element(row, cell, text);
    };
    add_row("th", {"Field", "Expected", "Actual"});
    for (const FieldDifference& field : std::span(fields).first(std::min(fields.size(), most_rows)))
        add_row("td", field);
    if (fields.size() > most_rows)
        add_element(section, "p", fmt::format("And {} more fields.", fields.size() - most_rows));
}

// A case's anchor is its number, since its folder's name can be any text.
std::string anchor_of(usize index) {
    return fmt::format("case-{}", index + 1);
}

void add_failure_list(pugi::xml_node body, const std::vector<Result>& results) {
    const pugi::xml_node list = add_element(add_element(body, "nav"), "ul");
    for (usize index = 0; index < results.size(); ++index) {
        const Result& result = results[index];
        if (result.passed()) continue;
        const pugi::xml_node item = add_element(list, "li");
        add_element(item, "a", result.folder.string()).append_attribute("href") =
            ('#' + anchor_of(index)).c_str();
        add_element(item, "span",
                    ": " + (result.error.empty() ? result.findings[0] : "it could not run"));
    }
}

void add_failure(pugi::xml_node body, const Result& result, usize index) {
    pugi::xml_node section = add_element(body, "section");
    section.append_attribute("id") = anchor_of(index).c_str();
    add_element(section, "h2", result.folder);
    if (!result.error.empty()) add_element(section, "pre", result.error.text);
    const pugi::xml_node list = add_element(section, "ul");
    for (const std::string& finding : std::span(result.findings).first(result.general_findings))
        add_element(list, "li", finding);
    for (const std::string& note : result.notes) add_element(list, "li", "Note: " + note);
    for (const SoundMismatch& mismatch : result.sound_mismatches)
        add_sound_mismatch(section, result.folder, mismatch);
    for (const Mismatch& mismatch : result.mismatches)
        add_mismatch(section, result.folder, mismatch);
}

std::string to_text(const pugi::xml_document& document, unsigned flags) {
    std::ostringstream text;
    document.save(text, "  ", flags);
    return text.str();
}

// Builds some elements, and adds them to the file. The page is written a part at a time, so that it
// is never all in memory.
template <class Build>
void append_html(ReplacementFile& file, Build build) {
    pugi::xml_document part;
    build(part.root());
    file.append(to_text(
        part, pugi::format_raw | pugi::format_no_declaration | pugi::format_no_empty_element_tags));
}

void add_head(pugi::xml_node page, const std::string& title) {
    const pugi::xml_node head = add_element(page, "head");
    add_element(head, "meta").append_attribute("charset") = "utf-8";
    pugi::xml_node viewport = add_element(head, "meta");
    viewport.append_attribute("name") = "viewport";
    viewport.append_attribute("content") = "width=device-width";
    add_element(head, "title", title);
    add_element(head, "style", style);
}

}  // namespace

void write_html(const Path& file, const std::vector<Result>& results) {
    const auto passed = std::ranges::count_if(results, &Result::passed);
    const std::string title =
        fmt::format("Golden tests: {} passed, {} failed", passed, std::ssize(results) - passed);
    ReplacementFile page(file);
    page.append("<!DOCTYPE html>\n<html lang=\"en\">");
    append_html(page, [&](pugi::xml_node root) { add_head(root, title); });
    page.append("<body>");
    append_html(page, [&](pugi::xml_node body) {
        add_element(body, "h1", title, passed == std::ssize(results) ? "good" : "bad");
        add_failure_list(body, results);
    });
    for (usize index = 0; index < results.size(); ++index) {
        if (!results[index].passed())
            append_html(page,
                        [&](pugi::xml_node body) { add_failure(body, results[index], index); });
    }
    append_html(page, [&](pugi::xml_node body) {
        if (passed > 0) add_element(body, "h2", "Passed", "good");
        const pugi::xml_node list = add_element(body, "ul");
        for (const Result& result : results) {
            if (result.passed()) add_element(list, "li", result.folder);
        }
    });
    page.append("</body></html>\n");
    page.finish();
}

std::string format_junit(const std::vector<Result>& results) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    const auto errors =
        std::ranges::count_if(results, [](const Result& result) { return !result.error.empty(); });
    suite.append_attribute("name") = "golden";
    suite.append_attribute("tests") = results.size();
    suite.append_attribute("failures") =
        std::ssize(results) - std::ranges::count_if(results, &Result::passed) - errors;
    suite.append_attribute("errors") = errors;
    for (const Result& result : results) {
        pugi::xml_node entry = suite.append_child("testcase");
        entry.append_attribute("classname") = "golden";
        entry.append_attribute("name") = markup_text(result.folder).c_str();
        entry.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (result.passed()) continue;
        const bool broken = !result.error.empty();
        add_element(
            entry, broken ? "error" : "failure",
            broken ? result.error.text : fmt::format("{}", fmt::join(result.findings, "\n")))
            .append_attribute("message") =
            markup_text(broken ? result.error.text : result.findings[0]).c_str();
    }
    return to_text(document, pugi::format_default);
}

}  // namespace sixty::golden
