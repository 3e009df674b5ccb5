#pragma once

#include <QRandomGenerator>

namespace sortie {

/// The chance in the tools' strokes. Unlike Qt's global generator, a test can seed it.
inline QRandomGenerator& brushDice()
{
    static QRandomGenerator dice(QRandomGenerator::global()->generate());
    return dice;
}

} // namespace sortie
