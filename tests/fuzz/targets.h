#pragma once

#include "core/project/project.h"

#include <QByteArrayList>

#include <map>

#include <sortie/runtime.h>

namespace sortie::test {

/// Gives any bytes to a parser, and answers whether it took them.
using FuzzTarget = bool (*)(const QByteArray& bytes);

const std::map<QByteArray, FuzzTarget>& fuzzTargets();

/// Sound input of the kinds for which there are no files to start from.
QByteArrayList madeSeedsOf(const QByteArray& target);

/// A sample of each game.
const std::vector<Project>& fuzzedSamples();

/// The game whose saves are fuzzed.
const runtime::Game& fuzzedGame();

} // namespace sortie::test
