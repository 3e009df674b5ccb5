#pragma once

#include "core/rules/vocabulary/event_words.h"
#include "tests/core/play/plays.h"

#include <rapidcheck.h>

// Generators for use inside rc::check.

namespace sortie::test {

inline int anyUpTo(int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, most + 1));
}

template <class Items>
auto anyOf(const Items& items)
{
    return items[anyUpTo(static_cast<int>(std::ssize(items)) - 1)];
}

/// Triggers that wait for, force and destroy each other, on a few cells and unarmed objects.
inline QByteArray randomWeb()
{
    const int count = 2 + anyUpTo(10);
    const auto number = [](int most) { return QByteArray::number(anyUpTo(most)); };
    const auto house = [] { return QByteArray::number(1 + anyUpTo(1)); };
    const auto event = [&]() -> QByteArray {
        return anyOf(QByteArrayList{
            "13,-1," + number(6), "13,-1," + number(6), "27,-1," + number(3), "27,-1," + number(3),
            "28,-1," + number(3), "1,-1," + house(), "25,-1," + house(), "7,-1,0", "6,-1,0",
            "14,-1,0", "0,-1,0", "12,-1,500", "10,-1," + house(), "16,-1,1"});
    };
    const auto action = [&]() -> QByteArray {
        return anyOf(QByteArrayList{"28,-1,-1," + number(3), "28,-1,-1," + number(3),
                                    "29,-1,-1," + number(3), "22,-1," + number(count - 1) + ",0",
                                    "12,-1," + number(count - 1) + ",0", "27,-1,-1," + number(3),
                                    "24,-1,-1,0", "32,-1,-1,0", "15,-1,-1,0", "0,-1,-1,0"});
    };
    const auto tag = [&] { return anyUpTo(3) == 0 ? "None" : 't' + number(count - 1); };

    QByteArray text = "[Trigs]\n";
    for (int position = 0; position < count; ++position) {
        const QByteArrayList fields{number(2), house(), number(3), number(1),
                                    event(),   event(), action(),  action()};
        text += 't' + QByteArray::number(position) + '=' + fields.join(',') + '\n';
    }
    text += "[Waypoints]\n98=5160\n[CellTriggers]\n";
    for (const char* cell : {"5674", "5676", "5930"})
        text += cell + ("=t" + number(count - 1)) + '\n';
    text += "[UNITS]\n0=Greece,TRUK,256,5160,0,Guard," + tag() + '\n';
    text += "1=USSR,TRUK,256,5168,0,Guard," + tag() + '\n';
    text += "[STRUCTURES]\n0=Greece,SILO,256,5162,0," + tag() + ",1,0\n";
    return text + "1=USSR,SILO,256,5166,0," + tag() + ",1,0\n";
}

/// What a player could bring about in a random web, over that many frames from `first`.
inline QString randomDeeds(int first, int frames)
{
    const QStringList trucks{"TRUK@40,40", "TRUK@48,40"};
    const QStringList objects = trucks + QStringList{"SILO@42,40", "SILO@46,40"};
    const QStringList cells{"42,44", "44,44", "42,46", "47,44", "47,47"};
    QString script;
    for (int left = anyUpTo(8); left > 0; --left) {
        const QString entry = "enter " + anyOf(trucks) + ' ' + anyOf(cells);
        script += QString::number(first + anyUpTo(frames - 1)) + ' '
                  + anyOf(QStringList{entry, entry, "destroy " + anyOf(objects),
                                      "damage " + anyOf(objects) + " 5 " + anyOf(trucks),
                                      "credits Greece 900", "credits USSR 900"})
                  + '\n';
    }
    return script;
}

/// Any order or director command, whether or not it makes sense.
inline Command randomCommand(const World& world)
{
    std::vector<const Entity*> all;
    std::vector<const Entity*> own;
    for (const Entity& entity : world.entities) {
        all.push_back(&entity);
        if (world.house(entity.house).playerControl)
            own.push_back(&entity);
    }
    const CellRect area = world.bounds().grown(2);
    const Cell cell{area.x + anyUpTo(area.width), area.y + anyUpTo(area.height)};
    const ObjectName other = all.empty() ? cell : nameOf(*anyOf(all));
    const ObjectName mine = own.empty() ? other : nameOf(*anyOf(own));
    const HouseId house{anyUpTo(9)};
    const TypeName type = anyOf(world.rules->types).name;
    using namespace commands;
    return anyOf(std::vector<Command>{Move{mine, cell},
                                      AttackMove{mine, cell},
                                      Attack{mine, other},
                                      Attack{mine, cell},
                                      GoInto{mine, other},
                                      Deploy{mine},
                                      Stop{mine},
                                      Guard{mine},
                                      Sell{mine},
                                      Repair{mine},
                                      Produce{type},
                                      Hold{type},
                                      Cancel{type},
                                      Place{cell},
                                      FireSpecial{static_cast<Special>(anyUpTo(7)), cell, mine},
                                      Destroy{other},
                                      Damage{other, anyUpTo(500), mine},
                                      Enter{other, cell},
                                      Capture{other, house},
                                      Spy{other, house},
                                      Evacuate{other},
                                      Spawn{house, type, cell},
                                      Build{house, type, cell},
                                      Build{world.player, type},
                                      SetCredits{house, anyUpTo(20'000)},
                                      SetGlobal{{anyUpTo(29)}, anyUpTo(1) == 0},
                                      SetTimer{anyUpTo(200)},
                                      TakeControl{house},
                                      Gather{cell}});
}

} // namespace sortie::test
