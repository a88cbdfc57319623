// Calls the solver, on a thread of its own so that Ctrl-C can stop it.
#include "sixty/tools/solver/solver.hpp"

#include <future>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/python/binding/values.hpp"
#include "sixty/tools/python/model/session.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::python {
namespace {

solver::Result solve_interruptibly(const Game& game, const Boot& boot, solver::Options options) {
    std::stop_source stop;
    options.stop = stop.get_token();
    auto result =
        std::async(std::launch::async, [&] { return solver::solve(game, boot, options); });
    try {
        for (auto status = std::future_status::timeout; status != std::future_status::ready;) {
            without_gil([&] { status = result.wait_for(std::chrono::milliseconds(20)); });
            check_signals();
        }
    } catch (...) {
        stop.request_stop();
        without_gil([&] { result.wait(); });
        throw;
    }
    return result.get();
}

Session after_playing(const Session& start, const InputLog& log) {
    Session session = start;
    play_input(session, log);
    return session;
}

py::tuple solve_from(const Session& session, py::handle hold, py::handle threads,
                     py::handle seconds, py::handle memory, py::handle until, bool traps,
                     bool fastest) {
    solver::Options options;
    options.hold = static_cast<int>(whole_number(hold, "hold", 1, solver::max_hold));
    options.threads = threads_or_cores(threads_of(threads));
    options.time_limit = std::chrono::duration<double>(
        number_between(seconds, "seconds", solver::min_seconds, solver::max_seconds));
    options.memory_limit =
        whole_number(memory, "memory", solver::min_memory_mib, solver::max_memory_mib) << 20;
    options.until = until.is_none() ? "" : text_of(until, "until");
    options.traps = traps;
    options.fastest = fastest;
    if (traps && !options.until.empty()) throw Error("until", "cannot be given with traps");

    throw_if_fault(session.game().program(), session.console().fault());
    options.opening = inputs_of(session.verified_movie("the solver").log);
    // Another thread may change `session` during the search.
    const Session start = session.restarted();
    const solver::Result result =
        solve_interruptibly(start.game(), start.boot(), std::move(options));
    throw_if_fault(start.game().program(), result.fault);

    py::list found;
    for (const solver::Trap& trap : result.traps) {
        found.append(py::make_tuple(enum_names<solver::Trap::Kind>[index_of(trap.kind)], trap.at.x,
                                    trap.at.y, after_playing(start, trap.log)));
    }
    return py::make_tuple(enum_names<solver::Ending>[index_of(result.ending)],
                          result.progress.percent, result.progress.states,
                          after_playing(start, result.log), found, result.traps_complete);
}

}  // namespace

void bind_solver(py::module_& module) {
    module.def("solve", solve_from);
}

}  // namespace sixty::python
