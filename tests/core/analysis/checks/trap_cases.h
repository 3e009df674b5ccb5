#pragma once

#include <QByteArray>

#include <vector>

namespace sortie::test {

/// A small mission that breaks a rule, and the one change that makes its innocent twin.
struct TrapCase {
    int trap = 0; ///< Its number in ../shared/spec/red-alert-triggers.md, or 0.
    QByteArray rule;
    QByteArray mistake;
    QByteArray remedy;
    QByteArray sections; ///< [Trigs] comes last.
};

const std::vector<TrapCase>& trapCases();

} // namespace sortie::test
