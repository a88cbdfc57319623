#include "sixty/tools/formats/foreign_formats.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view signature;  // The bytes at `offset`, if the format fixes them.
    std::string_view extension;  // Given only where the signature is not enough.
    std::string_view name;
    std::string_view advice;
    usize offset = 0;
};

constexpr std::string_view from_picture = "Save it as PNG";
constexpr std::string_view from_famistudio =
    "In FamiStudio, choose Export and then FamiTracker Text, and use that file";
constexpr std::string_view from_nsf =
    "It holds a 6502 program, not notes. Use the module that it was made from, or open it in "
    "FamiStudio and export that as FamiTracker Text";
constexpr std::string_view from_nexxt =
    "In NEXXT or NES Screen Tool, export the screen as a BMP, and use that as the tileset of a "
    "Tiled map";
constexpr std::string_view from_ldtk =
    "In LDtk's project settings, turn on the Tiled export, and use the .tmx files that it writes";
constexpr std::string_view from_other_palette =
    "Open it in a paint program, and save it as a GIMP palette";
constexpr std::string_view from_other_music =
    "Write the tune in FamiTracker, or in FamiStudio and export it as FamiTracker Text";

constexpr auto foreign_formats = std::to_array<ForeignFormat>({
    {"FMS!", "", "a FamiStudio project", from_famistudio},
    {"Project Version=\"", "", "FamiStudio's own text export", from_famistudio},
    {"NESM\x1A", "", "an NSF music file", from_nsf},
    {"NSFE", "", "an NSFe music file", from_nsf},
    {"MThd", "", "a MIDI file", "Open it in FamiStudio, and export that as FamiTracker Text"},
    {"RIFF", ".wav", "recorded sound", from_other_music},
    {"OggS", "", "recorded sound", from_other_music},
    {"ID3", "", "recorded sound", from_other_music},
    {"", ".fur", "a Furnace module", from_other_music},
    {"", ".dmf", "a DefleMask module", from_other_music},
    {"FTI2", "", "a FamiTracker instrument", "Load it into a module, and use the module"},
    {"NSTssTXT", "", "a NEXXT or NES Screen Tool session", from_nexxt},
    {"", ".nss", "a NEXXT or NES Screen Tool session", from_nexxt},
    {"", ".nam", "an NES nametable", from_nexxt},
    {"", ".rle", "a packed NES nametable", from_nexxt},
    {"", ".act", "an Adobe colour table", from_other_palette},
    {"", ".hex", "a list of colours", from_other_palette},
    {"", ".ldtk", "an LDtk project", from_ldtk},
    {"", ".ldtkl", "an LDtk level", from_ldtk},
    {"NES\x1A", "", "an NES ROM",
     "Sixty has an NES's limits but does not run its games. Use an NES emulator"},
});

constexpr auto foreign_pictures = std::to_array<ForeignFormat>({
    {"GIF87a", "", "a GIF picture", from_picture},
    {"GIF89a", "", "a GIF picture", from_picture},
    {"\xFF\xD8\xFF", "", "a JPEG picture", from_picture},
    {"", ".jxl", "a JPEG XL picture", from_picture},
    {"WEBPVP8", "", "a WebP picture", from_picture, 8},
    {"ftypavi", "", "an AVIF picture", from_picture, 4},
    {"ftyphei", "", "an HEIC picture", from_picture, 4},
    {"II*\0"sv, "", "a TIFF picture", from_picture},
    {"MM\0*"sv, "", "a TIFF picture", from_picture},
    {"\x0A\x05\x01", "", "a PCX picture", from_picture},
    {"", ".pcx", "a PCX picture", from_picture},
    {"", ".tga", "a TGA picture", from_picture},
    {"qoif", "", "a QOI picture", from_picture},
    {"DDS |", "", "a DDS texture", from_picture},
    {"ILBM", "", "an IFF picture", from_picture, 8},
    {"PBM BMHD", "", "an IFF picture", from_picture, 8},
    {"P", ".pbm", "a Netpbm picture", from_picture},
    {"P", ".pgm", "a Netpbm picture", from_picture},
    {"P", ".ppm", "a Netpbm picture", from_picture},
    {"/* XPM */", "", "an XPM picture", from_picture},
    {"", ".ico", "a Windows icon", from_picture},
    {"", ".svg", "an SVG drawing", from_picture},
    {"8BPS", "", "a Photoshop document (PSD)", from_picture},
    {"gimp xcf ", "", "a GIMP document (XCF)", from_picture},
    {"PDN3", "", "a Paint.NET document", from_picture},
    {"CSFCHUNK", "", "a Clip Studio document", from_picture},
    {"Gale", ".gal", "a GraphicsGale document", from_picture},
    // These two are zip files that start with their media type.
    {"mimetypeapplication/x-krita", "", "a Krita document", from_picture, 30},
    {"mimetypeimage/openraster", "", "an OpenRaster document", from_picture, 30},
    {"", ".kra", "a Krita document", from_picture},
    {"", ".ora", "an OpenRaster document", from_picture},
    {"", ".piskel", "a Piskel document", from_picture},
    {"", ".pyxel", "a Pyxel Edit document", from_picture},
    {"", ".pxo", "a Pixelorama document", from_picture},
    {"", ".pmp", "a Pro Motion document", from_picture},
    {"", ".procreate", "a Procreate document", from_picture},
});

const ForeignFormat* find_format(std::span<const ForeignFormat> formats, std::string_view bytes,
                                 const Path& path) {
    const std::string extension = extension_of(path);
    const auto found = std::ranges::find_if(formats, [&](const ForeignFormat& format) {
        return bytes.substr(std::min(format.offset, bytes.size())).starts_with(format.signature) &&
               (format.extension.empty() || format.extension == extension);
    });
    return found == formats.end() ? nullptr : &*found;
}

void refuse_if_listed(std::span<const ForeignFormat> formats, std::string_view bytes,
                      const Path& path) {
    if (const ForeignFormat* const format = find_format(formats, bytes, path))
        throw Error(path, "is {}, which Sixty does not read. {}", format->name, format->advice);
}

}  // namespace

void refuse_foreign_format(std::string_view bytes, const Path& path) {
    // Lines drops any byte order mark.
    refuse_if_listed(foreign_formats, Lines(bytes).rest(), path);
}

void refuse_foreign_picture(std::string_view bytes, const Path& path) {
    refuse_if_listed(foreign_pictures, bytes, path);
}

bool is_foreign_picture(std::string_view bytes, const Path& path) {
    return find_format(foreign_pictures, bytes, path) != nullptr;
}

}  // namespace sixty
