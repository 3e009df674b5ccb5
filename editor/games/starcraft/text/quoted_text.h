#pragma once

#include <QRegularExpression>
#include <QString>

#include <optional>

// The texts between quotation marks in trigger text, while it is being typed.
namespace sortie {

/// Matches any escape. Its first group has the digits of one that gives a byte.
const QRegularExpression& escapeInQuotes();
QString escapeOfCode(QChar code);

/// What the quotation marks round that column hold, with its codes and line breaks. None outside.
std::optional<QString> quotedTextAt(const QString& line, qsizetype column);

} // namespace sortie
