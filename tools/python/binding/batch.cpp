// Many consoles, stepped without the GIL.
#include "sixty/tools/python/model/batch.hpp"

#include "sixty/tools/python/binding/values.hpp"
#include "sixty/tools/python/model/pixels.hpp"

namespace sixty::python {
namespace {

// Each step returns its observations in an array of their own, but the system takes longer to
// supply fresh memory than the consoles take to fill it. So when Python drops an array, its memory
// is kept for a later step.
class ObservationBlock {
public:
    using Memory = std::vector<PictureLine>;  // These are aligned as a Picture must be.

    ObservationBlock(std::shared_ptr<Memory> spare, usize bytes)
        : spare_(std::move(spare)), memory_(std::exchange(*spare_, {})), bytes_(bytes) {
        memory_.resize((bytes + sizeof(PictureLine) - 1) / sizeof(PictureLine));
    }
    ObservationBlock(const ObservationBlock&) = delete;
    ObservationBlock& operator=(const ObservationBlock&) = delete;
    ~ObservationBlock() { *spare_ = std::move(memory_); }

    std::span<std::byte> bytes() {
        return std::as_writable_bytes(std::span(memory_)).first(bytes_);
    }

private:
    std::shared_ptr<Memory> spare_;
    Memory memory_;
    usize bytes_;
};

Observer observer_of(const SharedCart& cart, py::handle observation) {
    if (py::isinstance<py::str>(observation)) {
        const usize kind = find_name(text_of(observation, "observation"), {"ram", "pixels", "rgb"},
                                     "kind of observation", "observation");
        return {cart, static_cast<Observer::Kind>(kind)};
    }
    std::vector<std::string> fields;
    for (const py::handle name : observation) fields.push_back(text_of(name, "a field's name"));
    return {cart, Observer::Kind::fields, fields};
}

BatchOptions batch_options(const py::dict& given) {
    constexpr i64 most_consoles = 100'000;
    BatchOptions options;
    options.consoles = whole_number(given["num_envs"], "num_envs", 1, most_consoles);
    for (const py::handle level : given["levels"])
        options.levels.push_back(static_cast<u16>(whole_number(level, "level", 1, max_levels)));
    options.jump = start_options(py::none(), given["jump"]).jump;
    for (const py::handle buttons : given["actions"])
        options.actions.push_back(
            {static_cast<u8>(whole_number(buttons, "actions", 0, UINT8_MAX))});
    options.frame_skip = static_cast<u32>(whole_number(given["frame_skip"], "frame_skip", 1, 600));
    options.sticky = number_between(given["sticky"], "sticky", 0, 1);
    if (const py::object steps = given["max_episode_steps"]; !steps.is_none())
        options.most_steps =
            static_cast<u32>(whole_number(steps, "max_episode_steps", 1, INT32_MAX));
    options.autoreset = given["autoreset"].cast<bool>();
    options.threads = threads_of(given["threads"]);
    return options;
}

// A GuardedBatch refuses a second Python thread while the first is in a call without the GIL.
class GuardedBatch {
public:
    GuardedBatch(const std::shared_ptr<Cart>& cart, py::handle observation, const py::dict& options)
        : batch_(cart, observer_of(cart, observation), batch_options(options)),
          observation_bytes_(options["shares_ram"].cast<bool>() ? 0 : batch_.observer().bytes()) {}

    // Returns a read-only view of the consoles' own RAM, with a row for each. It never moves.
    py::buffer_info ram() {
        const std::vector<usize> shape = {batch_.size(), ram_size};
        const std::vector<usize> strides = {sizeof(Batch::Slot), 1};
        return {reinterpret_cast<u8*>(&batch_.slot(0).episode.ram), shape, strides,
                /*readonly=*/true};
    }

    py::bytes actions() const { return bytes_of(View<Pad>(batch_.actions())); }

    void seed(py::handle console, u64 seed) {
        const usize index = console_of(console);
        idle_batch().seed(index, seed);
    }

    std::unique_ptr<ObservationBlock> reset(py::handle mask, py::handle level, bool report_all,
                                            const py::tuple& arrays) {
        const ArrayView<const bool> chosen(mask, batch_.size());
        const u16 start = level_of(level);
        return run(arrays, [&](const BatchOutput& output) {
            batch_.reset(chosen.span(), start, report_all, output);
        });
    }

    std::unique_ptr<ObservationBlock> step(py::handle actions, const py::tuple& arrays) {
        // The actions are copied, since another thread could change them once they are checked.
        const ArrayView<const i64> given(actions, batch_.size());
        const std::vector<i64> copy(given.span().begin(), given.span().end());
        return run(arrays, [&](const BatchOutput& output) { batch_.step(copy, output); });
    }

    void stop_threads() { idle_batch().stop_threads(); }

    Session session(py::handle console) {
        const usize index = console_of(console);
        return idle_batch().session(index);
    }

    void render(py::handle console, py::handle array) {
        const usize index = console_of(console);
        const ArrayView<std::byte> out(array, rgb_picture_bytes);
        idle_batch().render(index, out.span().data());
    }

    py::list pickled() {
        py::list slots;
        for (usize console = 0; console < batch_.size(); ++console) {
            const auto& [episode, pads] = idle_batch().slot(console);
            slots.append(py::make_tuple(bytes_of(View<Episode>(&episode, 1)),
                                        bytes_of(View<Pad>(pads.all()))));
        }
        return slots;
    }

    void restore(py::handle console, std::string_view episode, std::string_view pads) {
        const usize index = console_of(console);
        std::vector<Pad> log;
        for (const char bits : pads) log.push_back({static_cast<u8>(bits)});
        idle_batch().restore(index, from_bytes<Episode>(episode, "the pickled episode"), log);
    }

private:
    usize console_of(py::handle console) const {
        return whole_number(console, "index", 0, static_cast<i64>(batch_.size()) - 1);
    }

    void require_idle() const {
        if (is_busy_)
            throw std::runtime_error(
                "the environment is in use by another thread. Give each thread its own");
    }

    Batch& idle_batch() {
        require_idle();
        return batch_;
    }

    // `arrays` has room for the rewards, the flags and the facts.
    std::unique_ptr<ObservationBlock> run(const py::tuple& arrays,
                                          const std::function<void(const BatchOutput&)>& work) {
        const usize count = batch_.size();
        const ArrayView<double> rewards(arrays[0], count);
        const ArrayView<bool> flags(arrays[1], enum_names<FlagRow>.size() * count);
        const ArrayView<i64> facts(arrays[2], enum_names<FactRow>.size() * count);
        require_idle();
        auto block = std::make_unique<ObservationBlock>(spare_, observation_bytes_ * count);
        is_busy_ = true;
        try {
            without_gil([&] {
                work({block->bytes(), rewards.span(), flags.span(), facts.span()});
            });
        } catch (...) {
            is_busy_ = false;
            throw;
        }
        is_busy_ = false;
        return block;
    }

    Batch batch_;
    usize observation_bytes_;  // This is 0 if Python reads the RAM in place.
    std::shared_ptr<ObservationBlock::Memory> spare_ = std::make_shared<ObservationBlock::Memory>();
    bool is_busy_ = false;  // The GIL guards this.
};

}  // namespace

void bind_batch(py::module_& module) {
    module.attr("FACT_NAMES") = to_list(names_of(enum_names<FactRow>));

    py::class_<ObservationBlock>(module, "ObservationBlock", py::buffer_protocol())
        .def_buffer([](ObservationBlock& block) {
            return py::buffer_info(reinterpret_cast<u8*>(block.bytes().data()),
                                   std::ssize(block.bytes()));
        });

    py::class_<GuardedBatch>(module, "Batch", py::buffer_protocol())
        .def_buffer([](GuardedBatch& batch) { return batch.ram(); })
        .def(py::init<const std::shared_ptr<Cart>&, py::handle, const py::dict&>())
        .def("actions", &GuardedBatch::actions)
        .def("seed", &GuardedBatch::seed)
        .def("reset", &GuardedBatch::reset)
        .def("step", &GuardedBatch::step)
        .def("stop_threads", &GuardedBatch::stop_threads)
        .def("session", &GuardedBatch::session)
        .def("render", &GuardedBatch::render)
        .def("pickled", &GuardedBatch::pickled)
        .def("restore", &GuardedBatch::restore);
}

}  // namespace sixty::python
