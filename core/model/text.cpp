#include "core/model/text.h"

#include "core/model/tr.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace sortie {

Text Text::note(const QString& words)
{
    const QByteArray bytes = words.toUtf8();
    return {bytes, bytes.size() != words.size()};
}

bool Encoding::isKnown() const
{
    return QStringDecoder(name.constData()).isValid();
}

QString Encoding::decode(const Text& text) const
{
    using Flag = QStringDecoder::Flag;
    return QStringDecoder(text.isUnicode ? "UTF-8" : name.constData(),
                          Flag::Stateless | Flag::ConvertInitialBom)(text.bytes);
}

Text Encoding::encodeName(const QString& words) const
{
    const Result<Text> encoded = encode(words);
    return encoded ? *encoded : Text::note(words);
}

Result<Text> Encoding::encode(const QString& text) const
{
    const auto bytesOf = [&](const QString& part) {
        return Text{QStringEncoder(name.constData(), QStringEncoder::Flag::Stateless)(part)};
    };
    const Text encoded = bytesOf(text);
    if (decode(encoded) == text)
        return encoded;

    // A Mac may spell é as a letter and an accent.
    if (const QString composed = text.normalized(QString::NormalizationForm_C); composed != text)
        return encode(composed);

    QString missing = text;
    for (const char32_t point : text.toUcs4()) {
        const QString character = QString::fromUcs4(&point, 1);
        if (decode(bytesOf(character)) != character) {
            missing = character;
            break;
        }
    }
    return Error{Tr::tr("The encoding %1 has no “%2”. Use another character or another encoding.")
                     .arg(QString::fromLatin1(name), missing)};
}

} // namespace sortie
