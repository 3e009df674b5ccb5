#pragma once

#include "core/formats/yaml/patch/plan.h"

#include <functional>

namespace sortie::yaml {

/// Appends a step that has a text, from its `head` to its `tail`.
using WriteStep = std::function<void(const Step&)>;

/// Where rearrange takes over from the text of a collection: at its first child, or at the
/// comments that belong to that.
qsizetype startOfChildren(const WrittenFile& file, const YamlSyntax& written);

/// Appends the rest of a collection that gains, loses or moves children, up to its `tail`. The
/// comments and blank lines between them stay, and new ones follow the style of their neighbours.
void rearrange(QByteArray& out, const WrittenFile& file, const YamlSyntax& written,
               const Plan& plan, const WriteStep& writeStep);

/// How many texts in it are laid out in lines, as the rows of a layer are.
int countBlockTexts(const YamlNode& node);

/// `comments` on lines of their own, at `indent` unless they bring their own.
QByteArray commentLines(const WrittenFile& file, const QByteArrayList& comments, int indent);

} // namespace sortie::yaml
