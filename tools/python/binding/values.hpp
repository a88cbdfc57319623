// Converts values between Python and C++. Arguments arrive as plain Python objects and are checked
// here, so that a mistake gets the command line's message and not a list of overloads. Arrays cross
// by the buffer protocol, so the module does not depend on any version of NumPy.
#pragma once

#include <functional>
#include <span>

#include <pybind11/pybind11.h>

#include "sixty/core/movie/movie_start.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::python {

namespace py = pybind11;

// `name` is the argument's name. A wrong type raises TypeError, and a wrong value an Error.
i64 whole_number(py::handle value, const char* name, i64 least, i64 most);
double any_number(py::handle value, const char* name);
double number_between(py::handle value, const char* name, double least, double most);
std::string text_of(py::handle value, const char* name);
// Accepts what `open` accepts as a file's name.
std::string path_of(py::handle value);
// For these, None gives 0 or an empty name, which leaves the choice to Sixty.
u16 level_of(py::handle level);
StartOptions start_options(py::handle level, py::handle jump);
int threads_of(py::handle threads);

// Bytes that are not UTF-8, as in some file names, are escaped.
py::str to_str(std::string_view text);
py::list to_list(const std::vector<std::string>& texts);

template <class Element>
py::bytes bytes_of(std::span<const Element> elements) {
    return {reinterpret_cast<const char*>(elements.data()), elements.size_bytes()};
}

// Throws an Error if the bytes are not one whole value.
template <class Value>
Value from_bytes(std::string_view bytes, const char* name) {
    static_assert(std::is_trivially_copyable_v<Value>);
    if (bytes.size() != sizeof(Value))
        throw Error(name, "has {} bytes, where it needs {}", bytes.size(), sizeof(Value));
    Value value;
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

// An ArrayView borrows a contiguous array's memory, which stays in place until it is destroyed.
template <class Element>
class ArrayView {
public:
    ArrayView(py::handle array, usize count) {
        constexpr int flags = std::is_const_v<Element> ? PyBUF_SIMPLE : PyBUF_WRITABLE;
        if (PyObject_GetBuffer(array.ptr(), &buffer_, flags) != 0) throw py::error_already_set();
        if (static_cast<usize>(buffer_.len) == count * sizeof(Element)) return;
        PyBuffer_Release(&buffer_);
        throw py::value_error("an array has the wrong size");
    }
    ArrayView(const ArrayView&) = delete;
    ArrayView& operator=(const ArrayView&) = delete;
    ~ArrayView() { PyBuffer_Release(&buffer_); }

    std::span<Element> span() const {
        return {static_cast<Element*>(buffer_.buf), buffer_.len / sizeof(Element)};
    }

private:
    Py_buffer buffer_{};
};

// Lets other Python threads run during `work`, which must touch no Python object.
void without_gil(const std::function<void()>& work);
// Throws if a signal handler raises, as Python's does for Ctrl-C.
void check_signals();

// These add each part's classes to the module.
void bind_cart(py::module_& module, const Catalog& catalog);
void bind_session(py::module_& module);
void bind_solver(py::module_& module);
void bind_batch(py::module_& module);

}  // namespace sixty::python
