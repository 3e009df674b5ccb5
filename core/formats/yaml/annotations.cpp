#include "core/formats/yaml/annotations.h"

#include <QRegularExpression>

namespace sortie::yaml {

void mapComments(Value value, Comments& comments)
{
    // In the order of CommentPlace.
    static constexpr std::array keys{"above",         "opening",          "before-conditions",
                                     "conditions",    "after-conditions", "actions",
                                     "after-actions", "beside",           "below"};
    static_assert(keys.size() == static_cast<size_t>(CommentPlace::Below) + 1);
    Fields fields(value);
    for (size_t i = 0; i < keys.size(); ++i) {
        Text text = comments.value(static_cast<CommentPlace>(i));
        fields.optional(keys[i], text, {}, mapName);
        if (value.reading() && !text.isEmpty())
            comments.insert(static_cast<CommentPlace>(i), text);
    }
    fields.finish();
}

void mapSpare(Value value, SpareBytes& spare)
{
    if (!value.reading()) {
        QByteArrayList runs;
        for (const auto& [offset, bytes] : std::as_const(spare).asKeyValueRange())
            runs.append(QByteArray::number(offset) + '=' + bytes.toHex());
        return value.putText(runs.join(' '));
    }
    static const QRegularExpression form(R"(^(\d{1,4})=([0-9a-fA-F]+)$)");
    QString text;
    map(value, text);
    for (const QString& run : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(run);
        if (!match.hasMatch() || match.capturedLength(2) % 2 != 0)
            value.fail(
                Tr::tr("Spare bytes are offsets with hexadecimal bytes, such as 12=4433 28=00."));
        spare.insert(match.captured(1).toInt(), QByteArray::fromHex(match.captured(2).toLatin1()));
    }
}

} // namespace sortie::yaml
