#include "core/model/tr.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/play/script_words.h"
#include "core/play/session.h"
#include "core/play/trace_text.h"
#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "core/rules/scan/game_text.h"
#include "core/runtime/context.h"
#include "core/runtime/games.h"
#include "core/runtime/views.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/world.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace sortie::runtime {

namespace {

constexpr int saveVersion = 1;
constexpr int mostSavedFrames = 100'000'000;

Command commandIn(const QString& text, const Session& session)
{
    const auto read = readCommand(text, session.scenario(), session.rules());
    if (!read)
        throw Error(read.error().text().toStdString());
    return *read;
}

/// Tells whether a saved game has come out as it was. A change of a text or a tile leaves it alone.
QString digestOf(const Session& session)
{
    QByteArray state = QByteArray::number(session.frame());
    for (const Variable& variable : session.scenario().variables) {
        if (const std::int64_t value = session.mission().value(variable.id);
            value != variable.initial)
            state += variable.name.bytes + QByteArray::number(qint64{value});
    }
    if (const Entity* hero = session.world().entities.find(session.state().tiles().hero().entity()))
        state += session.world().floor.name.bytes + QByteArray::number(hero->position.x) + ','
                 + QByteArray::number(hero->position.y);
    state += QByteArray::number(session.mission().firings.size());
    return QCryptographicHash::hash(state, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

struct Game::Data {
    Session session;
    Script sent{};
    Trace events{};
    int taken = 0; ///< A session begins an empty trace with the events of loading again.
};

Game::Game(const std::filesystem::path& scenario, const Options& options)
{
    addRuntimeGames();
    const auto project = openProject(QFileInfo(scenario).filePath());
    if (!project)
        throw Error(project.error().text().toStdString());
    m_data = std::make_unique<Data>(
        Data{Session(project->scenario, project->rules,
                     {.seed = options.seed, .extensions = extensionsFor(options)})});
    m_data->session.openTrace(&m_data->events);
}

Game::Game(const Game& other) : m_data(std::make_unique<Data>(*other.m_data)) {}

Game::~Game() = default;

Game& Game::operator=(const Game& other)
{
    if (this != &other)
        *m_data = *other.m_data;
    return *this;
}

void Game::step()
{
    m_data->session.step(&m_data->events);
}

bool Game::send(const std::string& command)
{
    Session& session = m_data->session;
    const Command read = commandIn(QString::fromStdString(command), session);
    if (std::holds_alternative<commands::WaitUntil>(read)
        || std::holds_alternative<commands::End>(read))
        return false;
    m_data->sent.push_back({session.frame(), read});
    return static_cast<bool>(session.apply(read, &m_data->events));
}

bool Game::holds(const std::string& condition) const
{
    const Command wait =
        commandIn("wait-until " + QString::fromStdString(condition), m_data->session);
    return hasComeAbout(std::get<commands::WaitUntil>(wait).condition, m_data->session);
}

std::string Game::save() const
{
    const Session& session = m_data->session;
    // An outcome comes within its frame.
    const int frames = session.frame() + (session.outcome() ? 1 : 0);
    return (QString("# sortie-save %1 %2 %3 %4\n")
                .arg(saveVersion)
                .arg(session.state().options().seed)
                .arg(frames)
                .arg(digestOf(session))
            + writeScript(m_data->sent, session.scenario(), session.rules()))
        .toStdString();
}

void Game::restore(const std::string& saved)
{
    static const QRegularExpression heading(R"(^\x{FEFF}?# sortie-save (\d+) (\d+) (\d+) (\w+))");
    const Session& present = m_data->session;
    const QString text = QString::fromStdString(saved);
    const auto match = heading.match(text);
    if (!match.hasMatch() || match.captured(1).toInt() != saveVersion)
        throw Error(Tr::tr("This is not a saved game of this version.").toStdString());
    if (match.captured(3).toDouble() > mostSavedFrames)
        throw Error(
            Tr::tr("A saved game can have %1 frames at most.").arg(mostSavedFrames).toStdString());
    const Result<Script> script =
        readScript(text.mid(match.capturedEnd()), present.scenario(), present.rules());
    if (!script)
        throw Error(script.error().text().toStdString());
    PlayOptions options = present.state().options();
    options.seed = match.captured(2).toULongLong();
    Session session(present.designed(), present.state().sharedRules(), options);
    ScriptPlayer player(*script);
    for (player.applyDue(session);
         !session.outcome() && session.frame() < match.captured(3).toInt();
         player.applyDue(session))
        session.step();
    if (digestOf(session) != match.captured(4))
        throw Error(
            Tr::tr("This game was saved with another scenario, or one that played differently.")
                .toStdString());
    const int taken = session.mission().eventCount;
    *m_data = {std::move(session), *script, {}, taken};
}

std::vector<Event> Game::takeEvents()
{
    std::vector<Event> taken;
    for (const TraceEvent& event : m_data->events) {
        if (auto view =
                event.id.value < m_data->taken ? std::nullopt : viewOf(event, m_data->session))
            taken.push_back(*std::move(view));
    }
    m_data->events.clear();
    m_data->taken = m_data->session.mission().eventCount;
    return taken;
}

int Game::frame() const
{
    return m_data->session.frame();
}

int Game::framesPerSecond() const
{
    return m_data->session.rules().framesPerSecond;
}

std::optional<Outcome> Game::outcome() const
{
    const auto outcome = m_data->session.outcome();
    return outcome ? std::optional(static_cast<Outcome>(*outcome)) : std::nullopt;
}

std::int64_t Game::variable(const std::string& name) const
{
    return m_data->session.mission().value(runtimeVariable(m_data->session.scenario(), name));
}

Values Game::variables() const
{
    const Scenario& scenario = m_data->session.scenario();
    Values values;
    for (const Variable& each : scenario.variables)
        values[variableTitle(scenario, each.id).toStdString()] =
            std::to_string(m_data->session.mission().value(each.id));
    return values;
}

Values Game::properties(const std::string& name) const
{
    const Session& session = m_data->session;
    const Scenario& scenario = session.scenario();
    const auto asValues = [&](const Properties& given, Values under = {}) {
        return valuesOf(given, scenario, session.rules(), std::move(under));
    };
    if (name.empty())
        return asValues(session.world().floor.properties, asValues(scenario.properties));
    const QString wanted = QString::fromStdString(name);
    const auto named = [&](const auto& rows) {
        const auto found = std::ranges::find_if(
            rows, [&](const auto& row) { return scenario.shown(row.name) == wanted; });
        return found == rows.end() ? nullptr : &*found;
    };
    if (const Region* region = named(scenario.regions))
        return asValues(region->properties);
    if (const Waypoint* waypoint = named(scenario.waypoints))
        return asValues(waypoint->properties);
    if (const PlacedObject* object = named(scenario.objects))
        return asValues(object->properties);
    if (const Trigger* trigger = named(scenario.triggers);
        trigger && trigger->as<TileTriggerData>())
        return asValues(trigger->as<TileTriggerData>()->properties);
    throw Error(Tr::tr("Nothing with properties is called “%1”.").arg(wanted).toStdString());
}

std::optional<Prompt> Game::prompt() const
{
    const Scenario& scenario = m_data->session.scenario();
    const sortie::Prompt* open = m_data->session.state().story().prompt();
    if (!open)
        return std::nullopt;
    const PlayState& state = m_data->session.state();
    Prompt prompt{.isShop = !open->dialogue,
                  .portrait = viewOf(portraitOf(*open, scenario), m_data->session)};
    if (open->line) {
        prompt.speaker = scenario.shown(open->line->speaker).toStdString();
        prompt.text = withVariables(open->line->text, state).toStdString();
        prompt.key = textKeyOf(*open->dialogue, *open->line, scenario).toStdString();
    }
    for (const DialogueChoice* choice : open->choices)
        prompt.options.push_back(withVariables(choice->text, state).toStdString());
    for (const Clause& offer : open->offers)
        prompt.options.push_back(offerText(offer, scenario).toStdString());
    return prompt;
}

std::vector<std::string> Game::messages() const
{
    std::vector<std::string> texts;
    for (const ShownMessage& message : m_data->session.mission().messages)
        texts.push_back(captionText(message.kind, withoutTextCodes(message.text)).toStdString());
    return texts;
}

Floor Game::floor() const
{
    const sortie::Floor& running = m_data->session.world().floor;
    return {m_data->session.scenario().shown(running.name).toStdString(), running.width,
            running.height};
}

std::vector<Tile> Game::tiles(int x, int y) const
{
    std::vector<Tile> seen;
    const sortie::Floor& running = m_data->session.world().floor;
    const int above = running.firstAbove();
    for (int position = 0; position < running.layers.size(); ++position) {
        const Layer& layer = running.layers.atPosition(position);
        Tile tile = viewOf(layer.tiles.at({x, y}), m_data->session);
        tile.isAbove = position >= above;
        if (layer.visible && !tile.sheet.empty())
            seen.push_back(std::move(tile));
    }
    return seen;
}

std::vector<Object> Game::objects() const
{
    const Session& session = m_data->session;
    const ScriptWords words{session.scenario(), session.rules()};
    std::vector<Object> objects;
    for (const Entity& entity : session.world().entities) {
        if (!entity.isActive())
            continue;
        const auto* origin = std::get_if<ObjectId>(&entity.origin);
        const PlacedObject* placed = origin ? session.scenario().objects.find(*origin) : nullptr;
        const HouseType* house = session.rules().findHouse(entity.house);
        const Definitions& setup = session.scenario().definitions;
        const auto own = std::ranges::find(setup.types, entity.type->name, &OwnType::name);
        Values values = own == setup.types.end()
                            ? Values()
                            : valuesOf(own->properties, session.scenario(), session.rules());
        if (placed)
            values = valuesOf(placed->properties, session.scenario(), session.rules(),
                              std::move(values));
        const sortie::Tile picture = placed && placed->picture
                                         ? placed->picture->tile
                                         : spriteOf(session.rules(), *entity.type, setup);
        objects.push_back(
            {entity.id.value, placed ? session.scenario().shown(placed->name).toStdString() : "",
             entity.type->name.key.toStdString(), house ? house->key.toStdString() : "",
             static_cast<double>(entity.centre().x) / cellSpan,
             static_cast<double>(entity.centre().y) / cellSpan, entity.health, entity.facing.value,
             viewOf(picture, session), std::move(values),
             words.write(nameOf(entity)).toStdString()});
    }
    return objects;
}

} // namespace sortie::runtime
