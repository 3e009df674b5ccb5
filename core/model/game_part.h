#pragma once

#include <any>

namespace sortie {

/// What only one game's scenarios have: a value of a type that its module defines. Shared code
/// copies and compares it. Until it is edited, it reads as that type's defaults.
class GamePart {
public:
    template <class Part>
    [[nodiscard]] const Part& as() const
    {
        static const Part defaults{};
        const Part* held = std::any_cast<Part>(&m_value);
        return held ? *held : defaults;
    }

    template <class Part>
    Part& edit()
    {
        if (Part* held = std::any_cast<Part>(&m_value))
            return *held;
        m_equals = [](const GamePart& a, const GamePart& b) {
            return a.as<Part>() == b.as<Part>();
        };
        return m_value.emplace<Part>();
    }

    bool operator==(const GamePart& other) const
    {
        return (!m_equals || m_equals(*this, other))
               && (!other.m_equals || other.m_equals == m_equals || other.m_equals(*this, other));
    }

private:
    std::any m_value;
    bool (*m_equals)(const GamePart&, const GamePart&) = nullptr;
};

} // namespace sortie
