#include "editor/cli/run.h"

#include "core/play/option_words.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/play/script_words.h"
#include "core/play/seats.h"
#include "core/project/script_file.h"

namespace sortie::cli {
namespace {

constexpr int usualFrames = 9'000;
constexpr int longestWait = 108'000;
constexpr int mostRunFrames = 1'000'000'000;

QStringList listOption(const Call& call, const QString& option)
{
    return call.parser.isSet(option) ? call.parser.value(option).split(',') : QStringList();
}

Result<HouseId> houseOption(const Project& project, const QString& option, const QString& word)
{
    if (HouseId house; ScriptWords{project.scenario, *project.rules}.read(word.trimmed(), house))
        return house;
    QStringList known;
    for (const HouseType& house : project.rules->houses)
        known << house.key;
    return Error{Tr::tr("--%1: there is no house “%2”.").arg(option, word) + ' '
                 + Tr::tr("Known here: %1.").arg(known.join(", "))};
}

Result<void> readSeats(const Call& call, const Project& project, PlayOptions& options)
{
    for (const QString& word : listOption(call, "starts")) {
        bool isNumber = false;
        options.starts.push_back({word.toInt(&isNumber)});
        if (!isNumber)
            return Error{Tr::tr("--starts takes waypoint numbers, not “%1”.").arg(word)};
    }
    for (const QString& word : listOption(call, "countries")) {
        const auto country = houseOption(project, "countries", word);
        if (!country)
            return country.error();
        options.countries.push_back(*country);
    }
    return checkSeats(options, project.scenario, *project.rules);
}

} // namespace

Result<PlayOptions> playOptionsOf(const Call& call, const Project& project, Difficulty difficulty)
{
    const auto seed = call.number("seed", 1, 0, std::numeric_limits<int>::max());
    if (!seed)
        return seed.error();
    const auto players = call.number("players", 0, 1, 8);
    if (!players)
        return players.error();
    const auto speed = wordOption(call, "speed", GameSpeed::Fastest, speedWords);
    if (!speed)
        return speed.error();

    PlayOptions options{static_cast<std::uint64_t>(*seed), difficulty, *speed};
    if (*players > 0)
        options.players = *players;
    options.computers = call.parser.isSet("computers");
    options.crates = call.parser.isSet("crates");
    if (call.parser.isSet("as")) {
        const auto played = houseOption(project, "as", call.parser.value("as"));
        if (!played)
            return played.error();
        options.playedHouse = *played;
    }
    if (const Result<void> seats = readSeats(call, project, options); !seats)
        return seats.error();
    return options;
}

Result<Script> scriptOf(const Call& call, const Project& project)
{
    return call.parser.isSet("input") ? readScriptFile(call.parser.value("input"), project)
                                      : Script();
}

void Run::play(const Call& call, Trace& trace, const std::function<void()>& afterFrame)
{
    ScriptPlayer player(script);
    int lastBusyFrame = 0;
    const auto isOver = [&] {
        if (frames)
            return session.frame() >= *frames;
        const int quiet = session.frame() - lastBusyFrame;
        return player.waitingAt() ? quiet >= longestWait : quiet >= usualFrames;
    };

    session.openTrace(&trace);
    while (!session.outcome() && !isOver()) {
        const size_t linesBefore = player.linesLeft();
        player.applyDue(session, &trace);
        if (player.hasEnded())
            break;
        if (player.linesLeft() != linesBefore || (!player.isFinished() && !player.waitingAt()))
            lastBusyFrame = session.frame();
        session.step(&trace);
        if (afterFrame)
            afterFrame();
    }

    if (const TimedCommand* wait = player.waitingAt(); wait && !session.outcome()) {
        call.say(Tr::tr("The script was still waiting at “%1”.")
                     .arg(writeCommand(wait->command, session.scenario(), session.rules())));
    }
}

QList<QCommandLineOption> runOptions()
{
    return {
        {"frames",
         Tr::tr("Play frames 0 to N-1. Unless told, play ends 9000 frames after the last command."),
         "N"},
        {"input", Tr::tr("Give the commands of this input script."), "FILE"},
        {"seed", Tr::tr("The seed of the random numbers; 1 unless told."), "N"},
        {"difficulty", Tr::tr("easy, normal or hard; normal unless told."), "D"},
        {"speed", Tr::tr("The game speed, from slowest to fastest; fastest unless told."), "S"},
        {"players", Tr::tr("How many players take part in a multiplayer map."), "N"},
        {"starts",
         Tr::tr("The waypoints at which the players start, such as 0,3. Start 1 is waypoint 0."),
         "LIST"},
        {"countries", Tr::tr("The players' countries, such as Greece,USSR."), "LIST"},
        {"crates", Tr::tr("Let random crates appear on a multiplayer map.")},
        {"computers", Tr::tr("Let the game's computer play the player, and every start.")},
        {"as", Tr::tr("Play as this house or player."), "HOUSE"},
    };
}

Result<Run> prepareRun(const Call& call)
{
    const auto frames = call.number("frames", -1, 0, mostRunFrames);
    if (!frames)
        return frames.error();
    const auto project = call.open(call.operands[0]);
    if (!project)
        return project.error();
    const auto difficulty = wordOption(call, "difficulty", Difficulty::Normal, difficultyWords);
    const auto options =
        difficulty ? playOptionsOf(call, *project, *difficulty) : difficulty.error();
    if (!options)
        return options.error();
    const Result<Script> script = scriptOf(call, *project);
    if (!script)
        return script.error();
    if (const Result<void> seated = checkPlayedHouse(*options, project->scenario, *project->rules);
        !seated)
        call.say(seated.error().message);
    return Run{Session(project->scenario, project->rules, *options), *script,
               *frames < 0 ? std::nullopt : std::optional(*frames)};
}

} // namespace sortie::cli
