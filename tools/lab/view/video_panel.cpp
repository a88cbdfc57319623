#include "sixty/tools/lab/view/video_panel.hpp"

#include <algorithm>
#include <cmath>

#include "sixty/tools/lab/model/video_memory.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {
namespace {

Scene scene_at_cursor(Workbench& bench) {
    Scene scene;
    bench.game().draw(bench.preview().console().ram(), scene);
    return scene;
}

// The scale is rounded down to an integer unless it is below 1, so that all pixels are the same
// size.
float scale_to_fit(float room, int pixels) {
    const float scale = room / static_cast<float>(pixels);
    return scale < 1 ? scale : std::floor(scale);
}

// Returns the palette that was clicked, if any was.
std::optional<usize> draw_palettes(std::string_view name, const Palettes& palettes,
                                   Colour backdrop) {
    label(fmt::format("{:<8}", name), ink::faint);
    std::optional<usize> clicked;
    const float side = std::floor((ImGui::GetContentRegionAvail().x - em(6.5F)) / 16);
    for (usize entry = 0; entry < palettes.size(); ++entry) {
        const int colour = (entry % 4 == 0 ? backdrop : palettes[entry]) % colour_count;
        ImGui::SameLine(0, entry % 4 == 0 ? em(0.4F) : 0);
        const Canvas swatch(fmt::format("{}{}", name, entry).c_str(), {side, em(1)});
        swatch.ink->AddRectFilled(swatch.corner, swatch.end(), ink_of(colour_rgb[colour]));
        tooltip(fmt::format("${:02X}", colour));
        if (ImGui::IsItemClicked()) clicked = entry / 4;
    }
    return clicked;
}

void draw_sprites_by_line(const Scene& scene) {
    const auto counts = count_sprites_by_line(scene);
    const int most = std::ranges::max(counts);
    heading("Sprites per line", fmt::format("{} at most, of {}", most, sprites_per_line));
    const Canvas canvas("lines", {ImGui::GetContentRegionAvail().x, em(6.5F)});
    const ImVec2 unit{
        canvas.size.x / screen_height,
        (canvas.size.y - em(1)) / static_cast<float>(std::max(most, sprites_per_line + 2))};
    const auto place = [&](int line, int count) {
        return ImVec2(canvas.corner.x + static_cast<float>(line) * unit.x,
                      canvas.end().y - em(1) - static_cast<float>(count) * unit.y);
    };
    for (int line = 0; line < screen_height; ++line) {
        const int count = counts[line];
        canvas.ink->AddRectFilled(place(line, count), place(line + 1, 0),
                                  count > sprites_per_line ? ink::bad : ink::second);
        if (line % 60 == 0)
            canvas.write(place(line, 0), line == 0 ? "line 0" : std::to_string(line));
    }
    canvas.ink->AddLine(place(0, sprites_per_line), place(screen_height, sprites_per_line),
                        ink::bad);
}

}  // namespace

void VideoPanel::draw_pattern_tables(const Scene& scene, const Band& band) {
    heading("Patterns", "click a palette to colour them");
    const float room = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (int table = 0; table < 2; ++table) {
        const usize palette = table == (scene.background_table & 1) ? palette_ : 4 + palette_;
        const Image image =
            draw_patterns(scene, scene.pattern_table(band, table), static_cast<int>(palette));
        patterns_[table].load(image);
        if (table > 0) ImGui::SameLine();
        const float scale = scale_to_fit(room, image.width);
        ImGui::Image(patterns_[table].id(), point(image.width, image.height) * scale);
        const ImVec2 tile =
            (ImGui::GetMousePos() - ImGui::GetItemRectMin()) * (1 / (scale * pattern_size));
        if (ImGui::IsItemHovered())
            tooltip(fmt::format("Table {}, pattern ${:X}{:X}", table, static_cast<int>(tile.y),
                                static_cast<int>(tile.x)));
    }
}

void VideoPanel::draw_nametable_view(const Scene& scene, usize band_number) {
    const Band& band = scene.bands[band_number];
    heading("Nametables", fmt::format("scrolled to {}, {}", band.scroll_x, band.scroll_y));
    const Image image = draw_nametables(scene, band);
    nametables_.load(image);
    const float scale = scale_to_fit(ImGui::GetContentRegionAvail().x, 2 * screen_width);
    const Canvas canvas("nametables", point(image.width, image.height) * scale);
    canvas.ink->AddImage(nametables_.id(), canvas.corner, canvas.end());
    const auto [top, bottom] = scene.lines_of(band_number);
    // The band's visible area is outlined four times, because scrolling wraps round the edges.
    for (const ImVec2 wrapped : {point(0, 0), point(image.width, 0), point(0, image.height),
                                 point(image.width, image.height)}) {
        const ImVec2 scroll =
            point(band.scroll_x % image.width, band.scroll_y % image.height) - wrapped;
        canvas.ink->AddRect(canvas.corner + (scroll + point(0, top)) * scale,
                            canvas.corner + (scroll + point(screen_width, bottom)) * scale,
                            ink::now);
    }
}

void VideoPanel::draw_tiles(Workbench& bench) {
    const Scene scene = scene_at_cursor(bench);
    std::vector<std::string> bands;
    for (int top = 0; top < screen_height; top = scene.lines_of(bands.size() - 1).second)
        bands.push_back(fmt::format("Band {}: lines {} to {}", bands.size(), top,
                                    scene.lines_of(bands.size()).second - 1));
    usize band = std::min(band_.value_or(main_band(scene)), bands.size() - 1);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (choose("##band", band, bands)) band_ = band;

    ImGui::BeginChild("tiles");
    draw_nametable_view(scene, band);
    draw_pattern_tables(scene, scene.bands[band]);
    heading("Palettes");
    palette_ = draw_palettes("Tiles", scene.background_palettes, scene.backdrop).value_or(palette_);
    palette_ = draw_palettes("Sprites", scene.sprite_palettes, scene.backdrop).value_or(palette_);
    for (usize plane = 0; plane < scene.far_planes.size(); ++plane) {
        if (!scene.far_planes[plane].tiles.empty())
            draw_palettes(fmt::format("Far {}", plane + 1), scene.far_planes[plane].palettes,
                          scene.backdrop);
    }
    ImGui::EndChild();
}

void VideoPanel::draw_sprites(Workbench& bench) {
    const Scene scene = scene_at_cursor(bench);
    draw_sprites_by_line(scene);
    const auto is_shown = [](Sprite sprite) { return sprite.y + 1 < screen_height; };
    heading("Sprites",
            fmt::format("{} of {} in use", std::ranges::count_if(scene.sprites, is_shown),
                        scene.sprites.size()));
    const Image image = lab::draw_sprites(scene);
    sprites_.load(image);
    ImGui::Image(sprites_.id(),
                 point(image.width, image.height) *
                     std::min(scale_to_fit(ImGui::GetContentRegionAvail().x, image.width), 3.0F),
                 {0, 0}, {1, 1}, {1, 1, 1, 1}, ImColor(ink::grid));

    label("slot    x    y  pattern  palette", ink::faint);
    ImGui::BeginChild("slots");
    for (usize slot = 0; slot < scene.sprites.size(); ++slot) {
        const Sprite sprite = scene.sprites[slot];
        if (!is_shown(sprite)) continue;
        const auto flag = [&](u8 bit, const char* name) {
            return (sprite.flags & bit) != 0 ? name : "";
        };
        label(fmt::format("{:4}{:5}{:5}      ${:02X}{:9}{}{}{}", slot, sprite.x, sprite.y + 1,
                          sprite.tile, sprite.flags & Sprite::palette_bits,
                          flag(Sprite::flip_x, " flip-x"), flag(Sprite::flip_y, " flip-y"),
                          flag(Sprite::behind, " behind")));
    }
    ImGui::EndChild();
}

}  // namespace sixty::lab
