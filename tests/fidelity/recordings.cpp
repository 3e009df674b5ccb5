#include "tests/fidelity/recordings.h"

#include "core/play/option_words.h"
#include "core/play/script_player.h"
#include "core/project/files.h"

namespace sortie::fidelity {
namespace {

bool readOption(const QString& name, const QString& value, const Rules& rules, PlayOptions& options)
{
    bool understood = false;
    if (name == "--players") {
        options.players = value.toInt(&understood);
    } else if (name == "--difficulty") {
        const auto level =
            QStringList(difficultyWords.begin(), difficultyWords.end()).indexOf(value);
        options.difficulty = static_cast<Difficulty>(std::max<qsizetype>(level, 0));
        understood = level >= 0;
    } else if (name == "--starts") {
        options.starts.push_back({value.toInt(&understood)});
    } else if (const HouseType* country = rules.findHouse(value);
               country && name == "--countries") {
        options.countries.push_back(country->id);
        understood = true;
    }
    return understood;
}

} // namespace

Result<QList<Row>> readTable(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const QStringList lines = QString::fromLatin1(*bytes).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.value(0).split('\t');
    QList<Row> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList fields = line.split('\t');
        Row& row = rows.emplace_back();
        for (int column = 0; column < header.size(); ++column)
            row.insert(header[column], fields.value(column));
    }
    return rows;
}

Result<PlayOptions> readOptions(const QString& arguments, const Rules& rules)
{
    PlayOptions options;
    const QStringList words = arguments.split(' ', Qt::SkipEmptyParts);
    for (qsizetype name = 0; name < words.size(); name += 2) {
        for (const QString& value : words.value(name + 1).split(',')) {
            if (!readOption(words[name], value, rules, options))
                return Error{"These options are not understood: " + arguments};
        }
    }
    return options;
}

QMap<QString, int> firstFirings(const Project& project, const PlayOptions& options,
                                const Script& script, int frames)
{
    Session session(project.scenario, project.rules, options);
    Trace trace;
    playScript(session, script, frames, &trace);
    QMap<QString, int> firings;
    for (auto event = trace.rbegin(); event != trace.rend(); ++event) {
        if (const auto* action = event->as<traced::ActionRan>()) {
            const Text& name = project.scenario.triggers.find(action->trigger)->name;
            firings.insert(QString::fromLatin1(name.bytes), event->frame);
        }
    }
    return firings;
}

} // namespace sortie::fidelity
