#include "editor/workbench/game_terms.h"

#include "editor/document/document.h"
#include "editor/workbench/action_registry.h"

#include <QAction>

namespace sortie {

void titleByGame(Workbench& workbench, const QByteArray& actionId, QString (*title)(const Rules&))
{
    QAction* action = workbench.action(actionId);
    QObject::connect(&workbench, &Workbench::documentChanged, action,
                     [action, title](const Document* document) {
                         if (!document)
                             return;
                         const QString before = plainTitle(action->text());
                         action->setText(title(document->rules()));
                         action->setIconText(plainTitle(action->text()));
                         action->setToolTip(action->toolTip().replace(before, action->iconText()));
                     });
}

} // namespace sortie
