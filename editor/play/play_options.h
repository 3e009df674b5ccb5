#pragma once

#include "core/rules/rules.h"
#include "editor/workbench/availability.h"

#include <QStringList>

class QComboBox;

namespace sortie {

class PlayMode;
struct PlayOptions;

/// In the order of GameSpeed.
QStringList gameSpeedTitles();

/// A choice beside the Play button, while one of those games is edited.
QComboBox* addPlayOptionBox(PlayMode& play, GameFilter games, const QString& name,
                            const QStringList& items, void (*choose)(PlayOptions&, int row));

} // namespace sortie
