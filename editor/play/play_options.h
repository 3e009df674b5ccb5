#pragma once

#include "core/rules/rules.h"

#include <QStringList>

class QComboBox;

namespace sortie {

class PlayMode;
struct PlayOptions;

/// In the order of GameSpeed.
QStringList gameSpeedTitles();

/// A choice beside the Play button, while that game is edited.
QComboBox* addPlayOptionBox(PlayMode& play, Game game, const QString& name,
                            const QStringList& items, void (*choose)(PlayOptions&, int row));

} // namespace sortie
