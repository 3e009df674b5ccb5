#pragma once

#include "editor/forms/binding.h"

#include <QPointer>
#include <QWidget>

namespace sortie {

/// A part of a form. It keeps no state of its own: it shows the document and edits it.
class Field : public QWidget {
public:
    using QWidget::QWidget;

    /// Shows the document's present value, leaving the focus and the cursor alone.
    virtual void refresh() = 0;
};

/// Makes the undo steps of one field.
class FieldEdit {
public:
    using Edit = std::function<Result<void>(Scenario&)>;

    FieldEdit(MapWorkbench& workbench, const QString& label);

    /// One step of its own. A refusal is shown as a notice.
    void apply(const Edit& edit);

    template <class T>
    void set(const Binding<T>& binding, const std::type_identity_t<T>& value)
    {
        apply([&](Scenario& scenario) { return binding.set(scenario, value); });
    }

    /// Part of a run of typing or dragging, which is one step until finish or cancel.
    Result<void> applyInRun(const Edit& edit);
    void finish() { m_run.reset(); }
    void cancel();

    /// Whether the change that is being announced is this field's own.
    [[nodiscard]] bool isApplying() const { return m_applying; }

private:
    MapWorkbench& m_workbench;
    QString m_title;
    QPointer<Document> m_document;
    std::optional<GestureId> m_run;
    bool m_applying = false;
};

} // namespace sortie
