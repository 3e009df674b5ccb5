#pragma once

#include "core/model/mission_settings.h"
#include "core/model/sections.h"

#include <optional>

namespace sortie {

// Values as Red Alert reads them, in rules and in missions alike.

/// Blanks, a sign, then digits up to the first other byte. No digits give 0.
int readDecimal(QByteArrayView text);

/// A decimal, or hexadecimal written as `$1F` or `1Fh`.
int readInteger(QByteArrayView text);

/// Decided by the first byte alone; none when that is not one of Y, T, 1, N, F and 0.
std::optional<bool> readBoolean(QByteArrayView text);

/// `0.25`, `.25` or `25%`.
Fraction readFraction(QByteArrayView text);

/// The shortest text that readFraction reads as this value.
QByteArray writeFraction(Fraction value);

/// The settings of one section, which may be absent, each with the value to use when it is unset.
class Figures {
public:
    explicit Figures(const Section* section) : m_section(section) {}
    Figures(const Sections& sections, QByteArrayView name) : m_section(findSection(sections, name))
    {
    }

    [[nodiscard]] const QByteArray* text(QByteArrayView key) const;
    [[nodiscard]] int integer(QByteArrayView key, int unset) const;
    [[nodiscard]] bool boolean(QByteArrayView key, bool unset) const;
    [[nodiscard]] Fraction fraction(QByteArrayView key, Fraction unset = {}) const;

private:
    const Section* m_section;
};

} // namespace sortie
