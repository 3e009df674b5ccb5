#include "core/games/starcraft/simulation/desk.h"

#include "core/games/starcraft/simulation/field.h"
#include "core/model/overloaded.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/scan_schedule.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr Pixel screenSize{640, 400};
constexpr size_t mostSelected = 12;
constexpr int linesInTurn = 11; ///< The others are for errors and warnings.

const QMap<QString, int>& keyCodes()
{
    static const QMap<QString, int> codes = [] {
        QMap<QString, int> all{{"mouse-left", leftButton},
                               {"mouse-right", rightButton},
                               {"mouse-middle", middleButton},
                               {"backspace", 8},
                               {"tab", 9},
                               {"enter", 13},
                               {"shift", 16},
                               {"ctrl", 17},
                               {"alt", 18},
                               {"escape", 27},
                               {"space", 32},
                               {"left", 37},
                               {"up", 38},
                               {"right", 39},
                               {"down", 40}};
        for (const char key : QByteArrayView("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
            all.insert(QChar(key).toLower(), key);
        for (int number = 1; number <= 12; ++number)
            all.insert('f' + QString::number(number), 0x6F + number);
        return all;
    }();
    return codes;
}

Pixel viewAround(Pixel centre, const Floor& floor)
{
    const auto within = [](int middle, int tiles, int seen) {
        return std::max(0, std::min(middle - seen / 2, tiles * tilePixels - seen));
    };
    return {within(centre.x, floor.width, screenSize.x),
            within(centre.y, floor.height, screenSize.y)};
}

/// To point at what is off the screen, the player must have scrolled there.
void pointAt(Desk& desk, const PlayState& state, Pixel place)
{
    desk.view = viewOf(desk, state);
    desk.scrolledAt = state.frame();
    if (!CellRect{desk.view.x, desk.view.y, screenSize.x, screenSize.y}.contains(
            {place.x, place.y}))
        desk.view = viewAround(place, state.world().floor);
    desk.mouse = place.moved(-desk.view.x, -desk.view.y);
}

void showLines(Desk& desk, const QByteArray& text)
{
    for (const QByteArray& line : text.split('\n')) {
        const QByteArray ended = line.left(screenLineSize - 1) + '\0';
        desk.lines.replace(qsizetype{desk.nextLine} * screenLineSize, ended.size(), ended);
        desk.nextLine = (desk.nextLine + 1) % linesInTurn;
    }
}

} // namespace

std::optional<int> keyCodeOf(const QString& word)
{
    const int code = word.startsWith("0x", Qt::CaseInsensitive) ? word.toInt(nullptr, 16)
                                                                : keyCodes().value(word.toLower());
    return code > 0 && code < keyCount ? std::optional(code) : std::nullopt;
}

QString keyWordOf(int code)
{
    return keyCodes().key(code, "0x" + QString::number(code, 16));
}

Pixel viewOf(const Desk& desk, const PlayState& state)
{
    const std::optional<ScanPointer>& centred = state.scan().view;
    return centred && centred->frame >= desk.scrolledAt
                   && (centred->frame > 0 || desk.scrolledAt < 0)
               ? viewAround(pixelOnMap(centred->position), state.world().floor)
               : desk.view;
}

Result<void> attendToDesk(Turn turn, const DeskInput& input)
{
    Desk& desk = turn.field.desk;
    Result<void> result;
    std::visit(
        Overloaded{[&](const at_desk::Key& key) {
                       if (const auto code = keyCodeOf(key.name))
                           desk.keys[*code] = key.isDown;
                       else
                           result = Error{
                               Tr::tr("“%1” is not a key, such as Q, F2, space or mouse-left.")
                                   .arg(key.name)};
                   },
                   [&](const at_desk::Mouse& mouse) {
                       pointAt(desk, turn.context.state(), pixelOnMap(mouse.place));
                   },
                   [&](const at_desk::Selection& selection) {
                       desk.selected.clear();
                       for (const EntityId id : selection.units) {
                           if (desk.selected.size() < mostSelected)
                               desk.selected.push_back(turn.field.handleOf(id));
                       }
                   },
                   [&](const at_desk::Message& message) { showLines(desk, message.text.bytes); }},
        input);
    return result;
}

} // namespace sortie::starcraft
