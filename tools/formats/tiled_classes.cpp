#include "sixty/tools/formats/tiled_classes.hpp"

#include <sstream>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::tiled {
namespace {

using OrderedJson = nlohmann::ordered_json;

const char* colour_of(const Class& entry) {
    return entry.is_for_tiles ? "#1c60ea" : "#e9a911";
}

pugi::xml_node load_object_types(pugi::xml_document& document, const std::string& text,
                                 const std::string& place) {
    if (!document.load_buffer(text.data(), text.size(), pugi::parse_full) ||
        !document.child("objecttypes"))
        throw Error(place, "is not a list of Tiled's object types. Mend or delete it");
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

template <class Work>
auto with_project(const std::string& text, const std::string& place, Work work) {
    // The limit on depth keeps a file that is nested without end from overflowing the stack.
    const auto limit_depth = [&](int depth, OrderedJson::parse_event_t, const OrderedJson&) {
        if (depth > 64)
            throw Error(place, "is nested too deeply to be a Tiled project. Mend or delete it");
        return true;
    };
    try {
        return work(OrderedJson::parse(text, limit_depth));
    } catch (const OrderedJson::exception& error) {
        throw Error(place, "is not a Tiled project: {}. Mend or delete it", error.what());
    }
}

Classes project_classes(OrderedJson project) {
    Classes classes;
    for (OrderedJson& entry : project["propertyTypes"]) {
        if (is_enum_entry(entry)) continue;
        Class& read = classes[entry.value("name", "")];
        for (const OrderedJson& member : entry["members"])
            read.properties[member.value("name", "")] = read_class_property(member);
    }
    return classes;
}

}  // namespace

Classes parse_classes(ClassFile kind, const std::string& text, const std::string& place) {
    if (kind == ClassFile::project) return with_project(text, place, project_classes);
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
    return with_project(text, place, [&](OrderedJson project) {
        return edit_project(std::move(project), classes);
    });
}

std::string blank_class_file(ClassFile kind) {
    return kind == ClassFile::project
               ? R"({"folders": ["."], "objectTypesFile": "objecttypes.xml"})"
               : R"(<?xml version="1.0" encoding="UTF-8"?><objecttypes/>)";
}

}  // namespace sixty::tiled
