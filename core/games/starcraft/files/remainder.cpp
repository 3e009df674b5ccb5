#include "core/games/starcraft/files/remainder.h"

#include "core/games/starcraft/files/chk_file.h"

#include <QRegularExpression>

namespace sortie {
namespace {

QByteArray remainderOfSections(const ChkFile& file)
{
    const auto& sections = file.sections();
    const auto last = std::ranges::find(sections.rbegin(), sections.rend(),
                                        QByteArray(remainderSection), &ChkSection::name);
    return last == sections.rend() ? QByteArray() : last->data;
}

/// For text read as Latin-1, which has a character for each byte.
const QRegularExpression& remainderLine()
{
    static const QRegularExpression line(
        "(*ANYCRLF)^" + QRegularExpression::escape(QString::fromLatin1(remainderMark))
            + R"( ?(.*)\R?)",
        QRegularExpression::MultilineOption);
    return line;
}

} // namespace

QByteArray remainderOfChk(const QByteArray& chk)
{
    Diagnostics flaws;
    const Result<ChkFile> file = ChkFile::parse(chk, flaws);
    return file ? remainderOfSections(*file) : QByteArray();
}

Result<void> storeRemainderInChk(Written& chk, const QByteArray& remainder)
{
    Diagnostics flaws;
    Result<ChkFile> file = ChkFile::parse(chk.bytes, flaws);
    if (!file)
        return file.error();
    if (remainderOfSections(*file) == remainder)
        return {};
    if (remainder.isEmpty())
        file->remove(remainderSection);
    else
        file->set(remainderSection, remainder);
    chk.bytes = file->bytes(chk.notes);
    return {};
}

QByteArray remainderOfText(const QByteArray& text)
{
    if (!text.contains(remainderMark))
        return {};
    QByteArrayList lines;
    for (const auto& match : remainderLine().globalMatch(QString::fromLatin1(text)))
        lines.append(QByteArray::fromPercentEncoding(match.captured(1).toLatin1()));
    return lines.join('\n');
}

void storeRemainderInText(QByteArray& text, const QByteArray& remainder)
{
    if (remainderOfText(text) == remainder)
        return;
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    text = QString::fromLatin1(text).remove(remainderLine()).toLatin1();
    if (remainder.isEmpty())
        return;
    if (!text.isEmpty() && !text.endsWith('\n') && !text.endsWith('\r'))
        text += lineEnd;
    // In ASCII, since the rest of the file can be in any encoding.
    for (const QByteArray& line : remainder.split('\n')) {
        text += remainderMark;
        if (!line.isEmpty())
            text += ' ' + line.toPercentEncoding(R"( !"#$&'()*+,/:;<=>?@[\]^`{|})");
        text += lineEnd;
    }
}

} // namespace sortie
