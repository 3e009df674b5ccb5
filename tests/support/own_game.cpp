#include "tests/support/own_game.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/triggers/tile/tile_state.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace sortie::test {
namespace {

template <class Row>
auto idOfRowNamed(const Table<Row>& rows, const char* name)
{
    const auto found = std::find_if(rows.begin(), rows.end(),
                                    [&](const Row& row) { return row.name.bytes == name; });
    if (found == rows.end())
        qFatal("Nothing is called %s", name);
    return found->id;
}

} // namespace

Scenario ownGame(const QByteArray& yaml, const QByteArray& objects)
{
    const QByteArray start = R"(format: 1
ruleset: open
game:
  hero:
    object: hero
    stats:
      - {variable: health, role: health}
      - {variable: attack, role: attack}
      - {variable: defence, role: defence}
      - {variable: gold}
variables:
  - {name: health, initial: 100}
  - {name: attack, initial: 10}
  - {name: defence, initial: 10}
  - {name: gold}
  - {name: key}
  - {name: n}
floors:
  - {name: ground, size: [24, 12], event-layer: 0, layers: [{name: events}, {name: other}]}
  - {name: attic, size: [24, 12], layers: [{name: events}]}
objects: [{type: figure, name: hero, house: Blue, at: [1, 1]}, )";
    return orAbort(readYaml(start + objects + "]\n" + yaml)).scenario;
}

OwnPlay::OwnPlay(const Scenario& scenario) : session(scenario, rulesFor(scenario))
{
    session.openTrace(&trace);
}

void OwnPlay::run(int frames)
{
    for (int frame = 0; frame < frames; ++frame)
        session.step(&trace);
}

bool OwnPlay::send(const QString& command)
{
    const Command read = orAbort(readCommand(command, session.scenario(), session.rules()));
    return static_cast<bool>(session.apply(read, &trace));
}

void OwnPlay::walk(int x, int y)
{
    std::ignore = session.apply(commands::Walk{{x, y}}, &trace);
    for (int left = 2000; left > 0 && !hasComeAbout(awaited::Turn{}, session); --left)
        run(1);
    run(1);
}

std::int64_t OwnPlay::value(const char* variable) const
{
    return session.mission().value(idOfRowNamed(session.scenario().variables, variable));
}

QString OwnPlay::fired() const
{
    QStringList names;
    for (const TraceEvent& event : trace) {
        if (const auto* firing = event.as<traced::Fired>())
            names << session.scenario().triggers[firing->trigger].name.bytes;
    }
    return names.join(' ');
}

QString OwnPlay::said() const
{
    QStringList texts;
    for (const TraceEvent& event : trace) {
        if (const auto* shown = event.as<traced::Shown>())
            texts << shown->text;
    }
    return texts.join(' ');
}

const Entity& OwnPlay::entity(const char* name) const
{
    const Entity* found =
        findEntity(session.world(), idOfRowNamed(session.scenario().objects, name));
    if (!found)
        qFatal("%s is gone", name);
    return *found;
}

const Entity& OwnPlay::hero() const
{
    return *session.world().entities.find(session.state().tiles().hero().entity());
}

TriggerId OwnPlay::trigger(const char* name) const
{
    return idOfRowNamed(session.scenario().triggers, name);
}

} // namespace sortie::test
