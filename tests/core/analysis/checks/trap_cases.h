#pragma once

#include <QByteArray>

#include <vector>

namespace sortie::test {

/// A small mission that breaks a rule, and the one change that makes its innocent twin.
struct TrapCase {
    int trap = 0; ///< Its number among the traps of the trigger spec; 0 for another check.
    QByteArray rule;
    QByteArray mistake;
    QByteArray remedy;
    QByteArray sections; ///< [Trigs] comes last.
};

const std::vector<TrapCase>& trapCases();

} // namespace sortie::test
