#include "core/play/script_text.h"
#include "core/play/session.h"
#include "core/play/trace_text.h"
#include "core/project/project.h"
#include "core/rules/scan/game_text.h"
#include "core/runtime/context.h"
#include "core/runtime/games.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/world/world.h"

#include <QFileInfo>

namespace sortie::runtime {

struct Game::Data {
    Session session;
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
    const auto read =
        readCommand(QString::fromStdString(command), session.scenario(), session.rules());
    if (!read)
        throw Error(read.error().text().toStdString());
    return static_cast<bool>(session.apply(*read, &m_data->events));
}

std::vector<Event> Game::takeEvents()
{
    std::vector<Event> taken;
    for (const TraceEvent& event : m_data->events) {
        const QStringList fields =
            traceLine(event, m_data->session.scenario(), m_data->session.rules()).split('\t');
        if (event.id.value < m_data->taken || fields.size() < 2)
            continue;
        Event& line = taken.emplace_back(Event{event.frame, fields[1].toStdString()});
        for (const QString& field : fields.mid(2))
            line.fields.push_back(field.toStdString());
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

std::optional<Prompt> Game::prompt() const
{
    const Scenario& scenario = m_data->session.scenario();
    const sortie::Prompt* open = m_data->session.state().story().prompt();
    if (!open)
        return std::nullopt;
    Prompt prompt{.isShop = !open->dialogue};
    if (open->line) {
        prompt.speaker = scenario.shown(open->line->speaker).toStdString();
        prompt.text = scenario.shown(open->line->text).toStdString();
    }
    for (const DialogueChoice* choice : open->choices)
        prompt.options.push_back(scenario.shown(choice->text).toStdString());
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
    for (const Layer& layer : m_data->session.world().floor.layers) {
        const sortie::Tile tile = layer.tiles.at({x, y});
        if (!layer.visible || tile.isEmpty())
            continue;
        if (const TileSet* set = m_data->session.rules().findTileSet(tile.set)) {
            seen.push_back({set->key.toStdString(), tile.index,
                            (tile.flips & sortie::Tile::Horizontal) != 0,
                            (tile.flips & sortie::Tile::Vertical) != 0,
                            (tile.flips & sortie::Tile::Diagonal) != 0});
        }
    }
    return seen;
}

std::vector<Object> Game::objects() const
{
    const Session& session = m_data->session;
    std::vector<Object> objects;
    for (const Entity& entity : session.world().entities) {
        if (!entity.isActive())
            continue;
        const auto* origin = std::get_if<ObjectId>(&entity.origin);
        const PlacedObject* placed = origin ? session.scenario().objects.find(*origin) : nullptr;
        const HouseType* house = session.rules().findHouse(entity.house);
        objects.push_back(
            {entity.id.value, placed ? session.scenario().shown(placed->name).toStdString() : "",
             entity.type->name.key.toStdString(), house ? house->key.toStdString() : "",
             static_cast<double>(entity.centre().x) / cellSpan,
             static_cast<double>(entity.centre().y) / cellSpan, entity.health});
    }
    return objects;
}

} // namespace sortie::runtime
