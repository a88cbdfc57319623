// Reads and edits the lists of classes that Tiled offers for objects and tiles. Tiled 1.8 keeps
// them in an XML file, and later versions in the project's JSON. An edit keeps all else that the
// file holds, since Tiled and the user add to it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sixty::tiled {

struct ClassProperty {
    std::string type;
    std::string value;  // Its default, as text.

    friend bool operator==(const ClassProperty&, const ClassProperty&) = default;
};

struct Class {
    bool is_for_tiles = false;
    std::map<std::string, ClassProperty> properties{};
};

using Classes = std::map<std::string, Class>;

enum class ClassFile : char { object_types, project };

// These throw an Error that names `place` if the text is not such a file.
Classes parse_classes(ClassFile kind, const std::string& text, const std::string& place);
// Returns the text with exactly these classes and properties.
std::string with_classes(ClassFile kind, const std::string& text, const Classes& classes,
                         const std::string& place);

// Returns a file with no classes.
std::string blank_class_file(ClassFile kind);

}  // namespace sixty::tiled
