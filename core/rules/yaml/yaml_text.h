#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace sortie {

/// A YAML file as UTF-8 without a byte-order mark, in which every line ends in a line feed.
QByteArray yamlTextOf(const QByteArray& file);

/// The reverse: `text` with the encoding and the byte-order mark of `file`.
QByteArray yamlFileLike(const QByteArray& file, QByteArray text);

/// Refuses at a glance most texts that have more than maxYamlNodes values.
Result<void> checkYamlLength(const QByteArray& text);

/// Where the line that holds `at` starts.
qsizetype startOfLine(const QByteArray& text, qsizetype at);

/// Where the line after the one that holds `at` starts, or the end of the text.
qsizetype startOfNextLine(const QByteArray& text, qsizetype at);

/// The first place from `at` on that holds none of `bytes`.
qsizetype skipAll(const QByteArray& text, qsizetype at, std::string_view bytes);

/// The first place from `at` on that holds one of `bytes`, or the end of the text.
qsizetype skipUntil(const QByteArray& text, qsizetype at, std::string_view bytes);

/// The place of the quote that closes the one at `at`, or the end of the text.
qsizetype closingQuote(const QByteArray& text, qsizetype at);

/// Fails if the quote at `at` is never closed, or only by one that plainly belongs to a later
/// entry.
Result<void> checkQuote(const QByteArray& text, qsizetype at);

/// A complaint of yaml-cpp, at the place of its cause and in a designer's words.
Error explainSyntaxError(const QByteArray& text, const Error& complaint);

} // namespace sortie
