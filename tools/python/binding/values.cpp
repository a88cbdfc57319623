#include "sixty/tools/python/binding/values.hpp"

#include <thread>

#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::python {
namespace {

// Replaces Python's own TypeError, which does not name the argument.
[[noreturn]] void refuse_type(py::handle value, const char* name, const char* wanted) {
    if (PyErr_Occurred() != nullptr && PyErr_ExceptionMatches(PyExc_TypeError) == 0)
        throw py::error_already_set();
    PyErr_Clear();
    throw py::type_error(
        fmt::format("{}: must be {}, not {}", name, wanted, Py_TYPE(value.ptr())->tp_name));
}

// Before version 3.14, Python ends a daemon thread that asks for the GIL during shutdown by
// unwinding its stack. That would abort the process or free objects without the GIL, so the thread
// sleeps instead, as it does in later versions.
void take_gil(PyThreadState* thread) {
    try {
        PyEval_RestoreThread(thread);
    } catch (...) {
        while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

}  // namespace

i64 whole_number(py::handle value, const char* name, i64 least, i64 most) {
    const auto index = py::reinterpret_steal<py::object>(PyNumber_Index(value.ptr()));
    if (!index) refuse_type(value, name, "a whole number");
    int overflow = 0;
    const i64 number = PyLong_AsLongLongAndOverflow(index.ptr(), &overflow);
    if (overflow != 0 || number < least || number > most) {
        throw Error(name, "\"{}\" is not a whole number from {} to {}", std::string(py::str(index)),
                    least, most);
    }
    return number;
}

double any_number(py::handle value, const char* name) {
    const double number = PyFloat_AsDouble(value.ptr());
    if (PyErr_Occurred() != nullptr) refuse_type(value, name, "a number");
    return number;
}

double number_between(py::handle value, const char* name, double least, double most) {
    const double number = any_number(value, name);
    if (number >= least && number <= most) return number;
    throw Error(name, "\"{}\" is not a number from {} to {}", number, least, most);
}

std::string text_of(py::handle value, const char* name) {
    if (!py::isinstance<py::str>(value)) refuse_type(value, name, "a string");
    std::string text = py::reinterpret_borrow<py::str>(value);
    // An exception's message would end at a null character.
    if (text.find('\0') != std::string::npos) throw Error(name, "has a null character");
    return text;
}

std::string path_of(py::handle value) {
    PyObject* encoded = nullptr;
    if (PyUnicode_FSConverter(value.ptr(), &encoded) == 0) throw py::error_already_set();
    return py::reinterpret_steal<py::bytes>(encoded);
}

u16 level_of(py::handle level) {
    return level.is_none() ? 0 : static_cast<u16>(whole_number(level, "level", 1, max_levels));
}

StartOptions start_options(py::handle level, py::handle jump) {
    return {level_of(level), jump.is_none() ? "" : text_of(jump, "jump")};
}

int threads_of(py::handle threads) {
    return threads.is_none() ? 0
                             : static_cast<int>(whole_number(threads, "threads", 1, max_threads));
}

py::str to_str(std::string_view text) {
    PyObject* const decoded =
        PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace");
    if (decoded == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::str>(decoded);
}

py::list to_list(const std::vector<std::string>& texts) {
    py::list list;
    for (const std::string& text : texts) list.append(to_str(text));
    return list;
}

void without_gil(const std::function<void()>& work) {
    std::exception_ptr failure;
    PyThreadState* const thread = PyEval_SaveThread();
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    take_gil(thread);
    if (failure) std::rethrow_exception(failure);
}

void check_signals() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace sixty::python
