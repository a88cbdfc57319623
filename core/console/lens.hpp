// The name that release 1.0.0 gave this header. See core/base/legacy_names.hpp.
#pragma once

#include "sixty/core/console/lab_hooks.hpp"
