// The place where release 1.0.0 had this header. See core/base/legacy_names.hpp.
#pragma once

#include "sixty/core/base/field.hpp"
