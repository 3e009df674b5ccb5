#pragma once

#include "editor/forms/binding.h"
#include "editor/forms/field.h"

class QLineEdit;
class QPlainTextEdit;

// Fields that are typed into. Each edits the document at every key, and a run of typing is one
// undo step. `label` is the accessible name.

namespace sortie {

/// What a field for a number accepts and shows.
struct NumberRange {
    std::int64_t minimum = 0;
    std::int64_t maximum = 2147483647;
    std::int64_t step = 1;
    QString suffix{};
    QString minimumText{}; ///< Shown in place of the minimum, such as "Never".

    /// What the minimum stands for, which then shows as "Default (3)".
    std::function<std::int64_t()> usual{};
};

Field* numberField(MapWorkbench& workbench, const QString& label, Binding<std::int64_t> binding,
                   const NumberRange& range);

/// A count of units shown as m:ss. It says so when it rounds what was typed.
Field* timeField(MapWorkbench& workbench, const QString& label, Binding<std::int64_t> binding,
                 const NumberRange& range, int millisecondsPerUnit);

// A refusal shows under the field. A refused line or paragraph is kept as a Draft; a name is not.
Field* nameField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder = {});
Field* lineField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder = {});
/// It has at least that many lines, and grows with a longer text.
Field* paragraphField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                      int lines, const QString& placeholder = {});

/// One of those with its widget, for a field that adds to it.
template <class Editor>
struct TypedField {
    Field* field = nullptr;
    Editor* editor = nullptr;
};

TypedField<QLineEdit> typedLine(MapWorkbench& workbench, const QString& label,
                                Binding<QString> binding, const QString& placeholder);
TypedField<QPlainTextEdit> typedParagraph(MapWorkbench& workbench, const QString& label,
                                          Binding<QString> binding, int lines);

} // namespace sortie
