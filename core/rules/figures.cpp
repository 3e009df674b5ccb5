#include "core/rules/figures.h"

namespace sortie {
namespace {

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

} // namespace

int readDecimal(QByteArrayView text)
{
    text = text.trimmed();
    const bool negative = text.startsWith('-');
    if (negative || text.startsWith('+'))
        text = text.sliced(1);
    std::uint32_t value = 0;
    for (; !text.isEmpty() && isDigit(text.front()); text = text.sliced(1))
        value = value * 10 + static_cast<std::uint32_t>(text.front() - '0');
    return static_cast<int>(negative ? 0 - value : value);
}

int readInteger(QByteArrayView text)
{
    text = text.trimmed();
    if (text.startsWith('$'))
        return static_cast<int>(text.sliced(1).toUInt(nullptr, 16));
    if (text.endsWith('h') || text.endsWith('H'))
        return static_cast<int>(text.chopped(1).toUInt(nullptr, 16));
    return readDecimal(text);
}

std::optional<bool> readBoolean(QByteArrayView text)
{
    if (!text.isEmpty() && QByteArrayView("YyTt1").contains(text.front()))
        return true;
    if (!text.isEmpty() && QByteArrayView("NnFf0").contains(text.front()))
        return false;
    return std::nullopt;
}

Fraction readFraction(QByteArrayView text)
{
    text = text.trimmed();
    const std::int64_t whole = std::clamp(readDecimal(text), 0, 0xFFFF);
    while (!text.isEmpty() && isDigit(text.front()))
        text = text.sliced(1);
    if (text.startsWith('%'))
        return {whole * Fraction::one / 100};

    std::int64_t numerator = 0;
    std::int64_t denominator = 1;
    if (text.startsWith('.')) {
        for (const char byte : text.sliced(1)) {
            if (!isDigit(byte) || denominator > 100'000'000)
                break;
            numerator = numerator * 10 + (byte - '0');
            denominator *= 10;
        }
    }
    return {whole * Fraction::one + numerator * Fraction::one / denominator};
}

QByteArray writeFraction(Fraction value)
{
    // Reading rounds down, so the digits round up. Five always tell 16-bit fractions apart.
    std::int64_t scale = 1;
    for (int digits = 0;; ++digits, scale *= 10) {
        const std::int64_t scaled = (value.raw * scale + Fraction::one - 1) / Fraction::one;
        QByteArray text = QByteArray::number(scaled / scale);
        if (digits > 0)
            text += '.' + QByteArray::number(scaled % scale).rightJustified(digits, '0');
        if (digits == 5 || readFraction(text) == value)
            return text;
    }
}

const QByteArray* Figures::text(QByteArrayView key) const
{
    return m_section ? m_section->find(key) : nullptr;
}

int Figures::integer(QByteArrayView key, int unset) const
{
    const QByteArray* value = text(key);
    return value ? readInteger(*value) : unset;
}

bool Figures::boolean(QByteArrayView key, bool unset) const
{
    const QByteArray* value = text(key);
    return value ? readBoolean(*value).value_or(unset) : unset;
}

Fraction Figures::fraction(QByteArrayView key, Fraction unset) const
{
    const QByteArray* value = text(key);
    return value ? readFraction(*value) : unset;
}

} // namespace sortie
