#pragma once

#include "base/problem.h"

#include <exception>
#include <new>
#include <optional>
#include <system_error>

namespace marblewise {

/// Runs the work, and gives what it throws as a problem. Exceptions are for what no caller can
/// foresee: a lack of memory, and our own bugs.
template <class Work>
std::optional<Problem> failureOf(const Work& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return Problem{Problem::Code::OutOfMemory};
    } catch (const std::exception& error) {
        // A thread that finds no room for its stack cannot start.
        const auto* system = dynamic_cast<const std::system_error*>(&error);
        if (system != nullptr && system->code() == std::errc::resource_unavailable_try_again) {
            return Problem{Problem::Code::OutOfMemory};
        }
        return Problem{Problem::Code::InternalError, {error.what()}};
    }
}

} // namespace marblewise
