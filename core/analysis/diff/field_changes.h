#pragma once

#include "core/analysis/diff/fields.h"

namespace sortie {

/// A line for each value and clause that differs, such as "line 2 speaker Ann → Bo". The spellers
/// that made the two trees must agree on their names.
QStringList changesBetween(const FieldTree& earlier, const FieldTree& later, Speller& before,
                           Speller& after);

/// "a → b", with long texts cut to where they differ.
QString changeText(const QString& before, const QString& after);

/// Stands for bytes that have no words.
QString bytesText(const QByteArray& bytes);

} // namespace sortie
