#pragma once

#include "core/model/scenario.h"

#include <QByteArray>

namespace sortie::test {

/// One trigger as text. Each list is statements with their semicolons.
QByteArray triggerOf(const QByteArray& owners, const QByteArray& conditions,
                     const QByteArray& actions);

/// A preserved trigger of that many Wait(0).
QByteArray hyperTrigger(const QByteArray& owner, int waits = 63);

/// The scenario of trigger text that must compile.
Scenario scenarioOfText(const QByteArray& text);

/// The scenario after it was saved in Sortie's own format and opened again.
Scenario throughYaml(const Scenario& scenario);

/// One row of data, with the column "path", for each real map.
void addCorpusMapRows();

} // namespace sortie::test
