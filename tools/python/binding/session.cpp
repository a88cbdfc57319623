// One console, with its states and movies. Every call holds the GIL, which makes it thread-safe.
#include "sixty/tools/python/binding/values.hpp"
#include "sixty/tools/python/model/pixels.hpp"
#include "sixty/tools/python/model/replay.hpp"

namespace sixty::python {
namespace {

// The sound of an hour takes 346 MB.
constexpr i64 most_frames_with_sound = i64{3600} * frames_per_second;

template <class Step>
void repeat_interruptibly(usize frames, Step step) {
    constexpr usize frames_between_checks = 1024;
    for (usize frame = 1; frame <= frames; ++frame) {
        step();
        if (frame % frames_between_checks == 0) check_signals();
    }
}

void step_session(Session& session, py::handle buttons, py::handle buttons2, py::handle frames) {
    const i64 first = whole_number(buttons, "buttons", 0, UINT8_MAX);
    const i64 second = whole_number(buttons2, "buttons2", 0, UINT8_MAX);
    const Input input{{Pad{static_cast<u8>(first)}, Pad{static_cast<u8>(second)}}};
    const i64 count = whole_number(frames, "frames", 0,
                                   session.has_sound() ? most_frames_with_sound : max_movie_frames);
    session.clear_sound();
    repeat_interruptibly(count, [&] { session.step(input); });
}

void press_reset(Session& session) {
    session.clear_sound();
    session.step({.reset = true});
}

const RamValue& field_named(const Session& session, py::handle name) {
    return session.cart()->field(text_of(name, "a field's name"));
}

py::object read_field(const Session& session, py::handle name) {
    const RamValue& field = field_named(session, name);
    const i64 raw = field.read(session.console().ram());
    if (field.field->type.fraction_bits == 0) return py::int_(raw);
    return py::float_(scaled(field, raw));
}

py::str read_text(const Session& session, py::handle name) {
    return to_str(field_named(session, name).text(session.console().ram()));
}

void write_field(Session& session, py::handle name, py::handle value) {
    // Converting the value can run any Python code, so the cart that owns the field is held.
    const SharedCart cart = session.cart();
    const RamValue& field = field_named(session, name);
    if (py::isinstance<py::str>(value))
        return write_label(field, session.poke(), text_of(value, field.name.c_str()));
    write_number(field, session.poke(), any_number(value, field.name.c_str()));
}

void copy_picture(const Session& session, py::handle array, bool rgb) {
    Picture picture;
    session.console().render(picture);
    const ArrayView<std::byte> out(array, rgb ? rgb_picture_bytes : sizeof picture);
    if (rgb) return to_rgb(picture, out.span().first<rgb_picture_bytes>());
    std::memcpy(out.span().data(), &picture, sizeof picture);
}

py::bytes pads_of(const Session& session) {
    if (session.run().frames > max_movie_frames) throw run_too_long();
    std::vector<std::array<Pad, 2>> pads;
    pads.reserve(session.run().inputs.size());
    for (const Input& input : session.run().inputs) pads.push_back(input.pads);
    return bytes_of(View<std::array<Pad, 2>>(pads));
}

void save_movie(const Session& session, py::handle file) {
    const std::string path = path_of(file);
    write_movie(path, session.verified_movie(path));
}

void advance_replay(Replay& replay, py::handle frames) {
    repeat_interruptibly(whole_number(frames, "frames", 0, static_cast<i64>(replay.frames())), [&] {
        replay.session()->clear_sound();
        replay.step();
    });
}

py::tuple pickle_state(const SavedSession& saved) {
    return py::make_tuple(bytes_of(View<State>(&saved.state, 1)),
                          py::bytes(format_fm2(saved.run.movie())), saved.run.frames);
}

SavedSession unpickle_state(std::string_view state, std::string_view movie, usize frames) {
    constexpr const char* place = "the pickled state";
    SavedSession saved{from_bytes<State>(state, place), RunInput::of(parse_fm2(movie, place))};
    saved.run.frames = frames;
    return saved;
}

}  // namespace

void bind_session(py::module_& module) {
    py::class_<SavedSession>(module, "SavedSession")
        .def(py::init(&unpickle_state))
        .def("pickled", pickle_state)
        .def("frames", [](const SavedSession& saved) { return saved.run.frames; });

    py::class_<Session, std::shared_ptr<Session>>(module, "Session")
        .def(py::init(
            [](const std::shared_ptr<Cart>& cart, py::handle level, py::handle jump, bool sound) {
                return Session(cart, {}, start_options(level, jump), cart->name(), sound);
            }))
        .def("copy", [](const Session& session) { return session; })
        .def("cart",
             [](const Session& session) { return std::const_pointer_cast<Cart>(session.cart()); })
        .def("frames", [](const Session& session) { return session.run().frames; })
        .def("step", step_session)
        .def("press_reset", press_reset)
        .def("read", read_field)
        .def("read_text", read_text)
        .def("write", write_field)
        .def(
            "ram",
            [](const Session& session) { return bytes_of(View<Ram>(&session.console().ram(), 1)); })
        .def("write_ram",
             [](Session& session, std::string_view ram) {
                 session.poke() = from_bytes<Ram>(ram, "ram");
             })
        .def("copy_picture", copy_picture)
        .def("has_sound", &Session::has_sound)
        .def("sound", [](const Session& session) { return bytes_of(session.sound()); })
        .def("pads", pads_of)
        .def("save", &Session::save)
        .def("load",
             [](Session& session, const SavedSession& saved) { session.load(saved, "the state"); })
        .def("save_state", [](const Session& session,
                              py::handle file) { session.write_state_file(path_of(file)); })
        .def("load_state", [](Session& session,
                              py::handle file) { return session.read_state_file(path_of(file)); })
        .def("save_movie", save_movie);

    py::class_<Replay>(module, "Replay")
        .def(py::init([](const Session& like, py::handle file, py::handle level, py::handle jump,
                         bool ignore_sync) {
            return std::make_unique<Replay>(like, path_of(file), start_options(level, jump),
                                            ignore_sync);
        }))
        .def("session", &Replay::session)
        .def("notices", [](const Replay& replay) { return to_list(replay.notices()); })
        .def("frames", &Replay::frames)
        .def("advance", advance_replay);
}

}  // namespace sixty::python
