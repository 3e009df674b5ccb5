#include "editor/cli/program.h"

#include "editor/cli/commands.h"

#include <QDir>
#include <QFileInfo>

namespace sortie::cli {
namespace {

std::vector<Command> allCommands()
{
    return {
        infoCommand(), convertCommand(), exportCommand(), checkCommand(),
        playCommand(), whyCommand(),     renderCommand(), solveCommand(),
        testCommand(), trialCommand(),   diffCommand(),
    };
}

QString overview(const std::vector<Command>& commands)
{
    QString text = Tr::tr("Usage: sortie COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + (command.name + ' ' + command.operands).leftJustified(20) + command.summary
                + '\n';
    return text + '\n' + Tr::tr("“sortie COMMAND --help” lists a command's options.") + '\n';
}

Result<OpenOptions> openOptionsOf(const QCommandLineParser& parser)
{
    OpenOptions options{parser.value("game-dir")};
    if (parser.isSet("game-dir") && !QFileInfo(options.gameFolder).isDir())
        return Error{Tr::tr("--game-dir: there is no folder “%1”.").arg(options.gameFolder)};
    if (parser.isSet("encoding")) {
        options.encoding = Encoding{parser.value("encoding").toLatin1()};
        if (!options.encoding->isKnown())
            return Error{
                Tr::tr("--encoding: “%1” is not a known encoding.").arg(parser.value("encoding"))};
    }
    return options;
}

/// Windows' shells leave patterns such as *.ini to the program. One that fits nothing stays.
QStringList withPatternsExpanded(const QStringList& operands)
{
    QStringList paths;
    for (const QString& operand : operands) {
        const QFileInfo pattern(operand);
        const QString name = pattern.fileName();
        const bool isPattern = (name.contains('*') || name.contains('?')) && !pattern.exists();
        const QStringList found =
            isPattern ? pattern.dir().entryList({name}, QDir::Files, QDir::Name) : QStringList();
        for (const QString& file : found.isEmpty() ? QStringList(name) : found)
            paths << operand.chopped(name.size()) + file;
    }
    return paths;
}

Status runCommand(const Command& command, QStringList arguments, QTextStream& out, QTextStream& err)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addPositionalArgument(command.name, {}, command.name + ' ' + command.operands);
    parser.addOptions(command.options);
    parser.addOptions({
        {"game-dir", Tr::tr("Take rules, texts and art from the game in this folder."), "DIR"},
        {"encoding", Tr::tr("Read a game file's text in this encoding."), "NAME"},
        {{"h", "help"}, Tr::tr("Show this help.")},
    });

    arguments.removeAt(1);
    const bool parsed = parser.parse(arguments);
    Call call{parser, parser.positionalArguments(), {}, out, err};
    if (!parsed)
        return call.fail({parser.errorText()});
    if (parser.isSet("help")) {
        out << parser.helpText();
        return Status::Success;
    }

    if (command.operands.endsWith("..."))
        call.operands = withPatternsExpanded(call.operands);
    const auto wanted = command.operands.split(' ', Qt::SkipEmptyParts).size();
    const auto given = call.operands.size();
    if (given < wanted || (given > wanted && !command.operands.endsWith("...")))
        return call.fail(
            {Tr::tr("Usage: sortie %1 %2 [options]").arg(command.name, command.operands)});

    const auto options = openOptionsOf(parser);
    if (!options)
        return call.fail(options.error());
    call.openOptions = *options;
    return command.run(call);
}

} // namespace
Status run(const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    const std::vector<Command> commands = allCommands();
    const QString name = arguments.value(1);
    if (name == "--version") {
        out << "sortie " SORTIE_VERSION "\n";
        return Status::Success;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        out << overview(commands);
        return Status::Success;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end())
        return runCommand(*command, arguments, out, err);
    if (!name.isEmpty())
        err << "sortie: " << Tr::tr("There is no command “%1”.").arg(name) << '\n';
    err << overview(commands);
    return Status::Failure;
}

} // namespace sortie::cli
