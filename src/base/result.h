#pragma once

#include "base/problem.h"

#include <utility>
#include <variant>

namespace marblewise {

/// A value, or the reason that there is none: std::expected, until the toolchain has it.
template <class Value, class Error = Problem>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content{std::in_place_index<0>, std::move(value)} {}
    Result(Error error) : m_content{std::in_place_index<1>, std::move(error)} {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Value& operator*() const& { return std::get<0>(m_content); }
    Value& operator*() & { return std::get<0>(m_content); }
    Value operator*() && { return std::get<0>(std::move(m_content)); }
    const Value* operator->() const { return &std::get<0>(m_content); }
    Value* operator->() { return &std::get<0>(m_content); }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace marblewise
