#include "sixty/tools/formats/tiled_classes.hpp"

#include <sstream>

#include <pugixml.hpp>

#include "sixty/tools/formats/tiled_document.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::tiled {
namespace {

using OrderedJson = nlohmann::ordered_json;

const char* colour_of(const Class& entry) {
    return entry.is_for_tiles ? "#1c60ea" : "#e9a911";
}

Error unreadable(ClassFile kind, const std::string& place, std::string_view cause) {
    return {place, "is not {}: {}. Mend or delete it",
            kind == ClassFile::project ? "a Tiled project" : "a list of Tiled's object types",
            cause};
}

pugi::xml_node load_object_types(pugi::xml_document& document, const std::string& text,
                                 const std::string& place) {
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_full);
    if (!result) {
        throw unreadable(ClassFile::object_types, place,
                         fmt::format("it is not valid XML ({})", result.description()));
    }
    if (!document.child("objecttypes"))
        throw unreadable(ClassFile::object_types, place, "it has no <objecttypes>");
    return document.child("objecttypes");
}

ClassProperty read_class_property(pugi::xml_node property) {
    return {property.attribute("type").value(), property.attribute("default").value()};
}

// Removes the children whose names are not wanted, and adds those that are missing. Then it calls
// `edit(child, wanted value)` for each.
template <class Wanted, class Edit>
void match_children(pugi::xml_node parent, const char* element, const Wanted& wanted, Edit edit) {
    const auto range = parent.children(element);
    for (const pugi::xml_node child : std::vector(range.begin(), range.end())) {
        if (!wanted.contains(child.attribute("name").value())) parent.remove_child(child);
    }
    for (const auto& [name, value] : wanted) {
        pugi::xml_node child = parent.find_child_by_attribute(element, "name", name.c_str());
        if (!child) (child = parent.append_child(element)).append_attribute("name") = name.c_str();
        edit(child, value);
    }
}

std::string edit_object_types(const std::string& text, const Classes& classes,
                              const std::string& place) {
    const auto edit_property = [](pugi::xml_node node, const ClassProperty& property) {
        if (read_class_property(node) == property) return;
        for (const char* const name : {"type", "propertytype", "default"})
            node.remove_attribute(name);
        node.append_attribute("type") = property.type.c_str();
        node.append_attribute("default") = property.value.c_str();
    };
    pugi::xml_document document;
    match_children(load_object_types(document, text, place), "objecttype", classes,
                   [&](pugi::xml_node node, const Class& entry) {
                       if (!node.attribute("color"))
                           node.append_attribute("color") = colour_of(entry);
                       match_children(node, "property", entry.properties, edit_property);
                   });
    std::ostringstream saved;
    document.save(saved, " ");
    return saved.str();
}

// The project's list also holds enums, which are left alone.
bool is_enum_entry(const OrderedJson& entry) {
    return entry.contains("values");
}

ClassProperty read_class_property(const OrderedJson& member) {
    const OrderedJson value = member.value("value", OrderedJson(""));
    return {member.value("type", ""), value.is_string() ? value.get<std::string>() : value.dump()};
}

// This is `match_children` for a JSON array.
template <class Wanted, class Edit>
void match_entries(OrderedJson& list, const Wanted& wanted, Edit edit) {
    if (list.is_null()) list = OrderedJson::array();
    auto& entries = list.get_ref<OrderedJson::array_t&>();
    std::erase_if(entries, [&](const OrderedJson& entry) {
        return !is_enum_entry(entry) && !wanted.contains(entry.value("name", ""));
    });
    for (const auto& each : wanted) {
        const auto found = std::ranges::find_if(entries, [&](const OrderedJson& entry) {
            return !is_enum_entry(entry) && entry.value("name", "") == each.first;
        });
        edit(found != entries.end() ? *found
                                    : entries.emplace_back(OrderedJson{{"name", each.first}}),
             each.second);
    }
}

std::string edit_project(OrderedJson project, const Classes& classes) {
    const auto edit_property = [](OrderedJson& member, const ClassProperty& property) {
        if (read_class_property(member) == property) return;
        member.erase("propertyType");
        member["type"] = property.type;
        member["value"] = property.type == "string" ? OrderedJson(property.value)
                                                    : OrderedJson::parse(property.value);
    };
    int last_id = 0;
    for (const OrderedJson& entry : project["propertyTypes"])
        last_id = std::max(last_id, entry.value("id", 0));
    match_entries(project["propertyTypes"], classes, [&](OrderedJson& entry, const Class& wanted) {
        if (!entry.contains("id")) {
            entry.update({{"id", ++last_id},
                          {"type", "class"},
                          {"useAs", OrderedJson::array({wanted.is_for_tiles ? "tile" : "object"})},
                          {"color", colour_of(wanted)}});
        }
        match_entries(entry["members"], wanted.properties, edit_property);
    });
    return project.dump(4, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

Json parse_class_json(ClassFile kind, const std::string& text, const std::string& place) {
    try {
        Json json = Json::parse(text);
        // The limit on depth keeps a file that is nested without end from overflowing the stack.
        if (is_deeper_than(json, max_nesting)) throw unreadable(kind, place, "it nests too deeply");
        return json;
    } catch (const Json::exception& error) {
        throw unreadable(kind, place, fmt::format("it is not valid JSON ({})", error.what()));
    }
}

// `members` is the key under which each class lists its properties.
Classes classes_in(const Node& list, const char* members) {
    Classes classes;
    for (const Json& element : list.json) {
        const Node entry{element, list.place};
        if (entry.has("values")) continue;  // It is an enum.
        Class& read = classes[entry.text("name")];
        const Json& uses = entry.child("useAs").json;
        read.is_for_objects = uses.is_null() || std::count(uses.begin(), uses.end(), "object") > 0;
        for (const Node& member : entry.children(members))
            read.properties[member.text("name")] = {member.text("type"), member.text("value")};
    }
    return classes;
}

}  // namespace

std::string object_types_file(const std::string& project_text, const std::string& place) {
    return Node{parse_class_json(ClassFile::project, project_text, place), place}.text(
        "objectTypesFile");
}

Classes parse_classes(ClassFile kind, const std::string& text, const std::string& place) {
    if (kind == ClassFile::project) {
        const Json project = parse_class_json(kind, text, place);
        if (!project.is_object()) throw unreadable(kind, place, "it is not a JSON object");
        return classes_in(Node{project, place}.child("propertyTypes"), "members");
    }
    if (trim(Lines(text).rest()).starts_with('['))
        return classes_in({parse_class_json(kind, text, place), place}, "properties");
    Classes classes;
    pugi::xml_document document;
    for (const pugi::xml_node node :
         load_object_types(document, text, place).children("objecttype")) {
        Class& read = classes[node.attribute("name").value()];
        for (const pugi::xml_node property : node.children("property"))
            read.properties[property.attribute("name").value()] = read_class_property(property);
    }
    return classes;
}

std::string with_classes(ClassFile kind, const std::string& text, const Classes& classes,
                         const std::string& place) {
    if (kind == ClassFile::object_types) return edit_object_types(text, classes, place);
    parse_class_json(kind, text, place);  // This checks the depth.
    try {
        return edit_project(OrderedJson::parse(text), classes);
    } catch (const OrderedJson::exception& error) {
        throw unreadable(kind, place, error.what());
    }
}

std::string blank_class_file(ClassFile kind) {
    return kind == ClassFile::project
               ? R"({"folders": ["."], "objectTypesFile": "objecttypes.xml"})"
               : R"(<?xml version="1.0" encoding="UTF-8"?><objecttypes/>)";
}

}  // namespace sixty::tiled
