#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace sortie {

/// An expected failure, in words for the designer. Line and column count from 1; 0 is unknown.
struct Error {
    QString message;
    int line = 0;
    int column = 0;
    QString file{};

    /// "file:line:column: message", without the parts that are unknown.
    [[nodiscard]] QString text() const;

    /// This error, naming `path` unless it already names a file.
    [[nodiscard]] Error inFile(const QString& path) const;
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(const T& value) : m_state(value) {}
    Result(T&& value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &std::get<0>(m_state); }
    const T* operator->() const { return &std::get<0>(m_state); }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    [[nodiscard]] const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace sortie
