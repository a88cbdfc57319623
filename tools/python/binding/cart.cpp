// Opens games, and describes them.
#include "sixty/tools/python/model/cart.hpp"

#include "sixty/tools/loader/cpu_choice.hpp"
#include "sixty/tools/python/binding/values.hpp"

namespace sixty::python {
namespace {

// An Opener is a loader, and the warnings that it has given.
class Opener {
public:
    Opener(const Catalog& catalog, py::handle folder, py::handle cpu, bool allow_outside)
        : loader_(
              with_cpu(catalog, text_of(cpu, "cpu"), "cpu"), path_of(folder),
              [this](const std::string& text) { warnings_.push_back(text); },
              allow_outside ? FileAccess::anywhere : FileAccess::own_folder) {}

    py::list bundled_names() const { return to_list(loader_.bundled_names()); }
    py::list warnings() const { return to_list(warnings_); }

    // Packing a source folder can take seconds.
    std::shared_ptr<Cart> open(py::handle cart) const {
        const std::string name = path_of(cart);
        std::shared_ptr<Cart> opened;
        without_gil([&] { opened = std::make_shared<Cart>(loader_, name, loader_.open(name)); });
        return opened;
    }

    // This and the next function open a game that was pickled, perhaps on another machine.
    std::shared_ptr<Cart> open_bundled(const std::string& name, u64 rules_hash) const {
        Game game = loader_.open_for(name, rules_hash);
        if (game.cartridge().rules_hash() != rules_hash)
            throw Error(name, "was pickled with other rules. Use the same version of Sixty");
        return std::make_shared<Cart>(loader_, name, std::move(game));
    }

    std::shared_ptr<Cart> open_image(const std::string& name, std::string_view image) const {
        auto loaded = Game::load(to_bytes(image), loader_.catalog());
        if (const auto* const fault = std::get_if<CartridgeFault>(&loaded))
            throw Error(name, "{}", explain(*fault));
        return std::make_shared<Cart>(loader_, name, std::get<Game>(std::move(loaded)));
    }

private:
    std::vector<std::string> warnings_;
    GameLoader loader_;
};

py::list describe_fields(const Cart& cart) {
    py::list fields;
    for (const RamValue& value : cart.fields()) {
        const Field& field = *value.field;
        const auto [least, most] = range_of(value);
        fields.append(py::make_tuple(to_str(value.name), value.offset, type_name(field.type), least,
                                     most, py::tuple(to_list(names_of(field.labels))),
                                     to_str(field.meaning)));
    }
    return fields;
}

py::list fields_matching(const Cart& cart, py::handle pattern) {
    const std::string text = text_of(pattern, "a field's name");
    py::list names;
    for (const RamValue& value : cart.fields()) {
        if (value.matches(text)) names.append(to_str(value.name));
    }
    return names;
}

}  // namespace

void bind_cart(py::module_& module, const Catalog& catalog) {
    py::class_<Cart, std::shared_ptr<Cart>>(module, "Cart")
        .def("name", [](const Cart& cart) { return py::bytes(cart.name()); })
        .def("is_bundled", &Cart::is_bundled)
        .def("title", [](const Cart& cart) { return to_str(cart.game().cartridge().title()); })
        .def("rules_hash", [](const Cart& cart) { return cart.game().cartridge().rules_hash(); })
        .def("image", [](const Cart& cart) { return bytes_of(cart.game().cartridge().image()); })
        .def("levels", [](const Cart& cart) { return cart.game().rules().levels.size(); })
        .def("fields", describe_fields)
        .def("fields_matching", fields_matching);

    py::class_<Opener>(module, "Opener")
        .def(py::init([catalog](py::handle folder, py::handle cpu, bool allow_outside) {
            return std::make_unique<Opener>(catalog, folder, cpu, allow_outside);
        }))
        .def("bundled_names", &Opener::bundled_names)
        .def("warnings", &Opener::warnings)
        .def("open", &Opener::open)
        .def("open_bundled", &Opener::open_bundled)
        .def("open_image", &Opener::open_image);
}

}  // namespace sixty::python
