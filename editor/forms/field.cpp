#include "editor/forms/field.h"

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"

#include <QScopedValueRollback>

namespace sortie {

FieldEdit::FieldEdit(MapWorkbench& workbench, const QString& label)
    : m_workbench(workbench), m_title(Tr::tr("Change “%1”").arg(label))
{
}

void FieldEdit::apply(const Edit& edit)
{
    finish();
    if (Document* document = m_workbench.document()) {
        if (const Result<void> done = document->tryEdit(m_title, edit); !done)
            m_workbench.report(done.error());
    }
}

Result<void> FieldEdit::applyInRun(const Edit& edit)
{
    Document* document = m_workbench.document();
    if (!document)
        return {};
    if (!m_run || m_document != document) {
        m_document = document;
        m_run = document->beginGesture();
    }
    const QScopedValueRollback applying(m_applying, true);
    return document->tryEdit(m_title, edit, m_run);
}

void FieldEdit::cancel()
{
    const std::optional<GestureId> run = std::exchange(m_run, std::nullopt);
    if (run && m_document)
        m_document->cancelGesture(*run);
}

} // namespace sortie
