#pragma once

#include <QByteArray>

#include <map>

namespace sortie::test {

/// Gives any bytes to a parser, and answers whether it took them.
using FuzzTarget = bool (*)(const QByteArray& bytes);

const std::map<QByteArray, FuzzTarget>& fuzzTargets();

} // namespace sortie::test
