#pragma once

#include "editor/forms/field.h"

// Fields for what players read. Where the game colours its texts, they show each code as a tag such
// as <04>, and have a colour picker and a preview.
namespace sortie {

/// The same text with those tags.
Binding<QString> asTagged(MapWorkbench& workbench, const Binding<QString>& binding);

Field* gameLineField(MapWorkbench& workbench, const QString& label, const Binding<Text>& binding,
                     const QString& placeholder = {});
/// It has its label above it, and so takes a form's whole width.
Field* messageField(MapWorkbench& workbench, const QString& label, const Binding<Text>& binding,
                    int lines);

} // namespace sortie
