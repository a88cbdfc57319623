// The entry point of `sixty._native`, whose interface is in sixty/_native.pyi. It is private: the
// Python classes wrap it.
#include "sixty/roms/programs.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/python/binding/values.hpp"
#include "sixty/tools/python/model/batch.hpp"
#include "sixty/tools/python/model/replay.hpp"

namespace sixty::python {
namespace {

void raise_as(const char* module, const char* type, const std::exception& error) {
    PyErr_SetObject(py::module_::import(module).attr(type).ptr(),
                    to_str(ErrorText::of(error).text).ptr());
}

// An exception that is not caught here goes on to pybind11's own translator.
void translate(std::exception_ptr failure) {
    constexpr const char* errors = "sixty._errors";
    try {
        std::rethrow_exception(std::move(failure));
    } catch (const UnknownField& error) {
        raise_as(errors, "FieldError", error);
    } catch (const ResetNeeded& error) {
        raise_as("gymnasium.error", "ResetNeeded", error);
    } catch (const FaultError& error) {
        raise_as(errors, "FaultError", error);
    } catch (const Desync& error) {
        raise_as(errors, "DesyncError", error);
    } catch (const Error& error) {
        raise_as(errors, "InputError", error);
    } catch (const std::filesystem::filesystem_error& error) {
        raise_as(errors, "InputError", error);
    }
}

}  // namespace
}  // namespace sixty::python

PYBIND11_MODULE(_native, module) {
    using namespace sixty::python;
    py::register_local_exception_translator(translate);
    module.attr("VERSION") = SIXTY_VERSION;
    bind_cart(module, sixty::bundled_catalog());
    bind_session(module);
    bind_solver(module);
    bind_batch(module);
}
