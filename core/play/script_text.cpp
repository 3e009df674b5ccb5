#include "core/play/script_text.h"

#include "core/model/tr.h"
#include "core/play/script_words.h"

#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace sortie {
namespace {

constexpr int maxScriptLines = 1'000'000;

QStringList syntaxWords(std::string_view syntax)
{
    return QString::fromLatin1(syntax.data(), std::ssize(syntax)).split(' ');
}

/// References to the fields of a command or a condition, as many as its syntax has words for.
template <class Form>
auto fieldsOfForm(Form& form)
{
    constexpr auto count = std::count(Form::syntax.begin(), Form::syntax.end(), ' ');
    if constexpr (count == 0) {
        return std::tuple();
    } else if constexpr (count == 1) {
        auto& [first] = form;
        return std::tie(first);
    } else if constexpr (count == 2) {
        auto& [first, second] = form;
        return std::tie(first, second);
    } else {
        auto& [first, second, third] = form;
        return std::tie(first, second, third);
    }
}

class FormReader {
public:
    FormReader(QStringList words, ScriptWords scope) : m_words(std::move(words)), m_scope(scope) {}

    /// Reads the alternative that the next word names, from all the words that are left.
    template <class... Forms>
    bool read(std::variant<Forms...>& result)
    {
        const QString key = m_words.value(0).toLower();
        const auto isNamed = [&](std::string_view syntax) {
            const std::string_view first = syntax.substr(0, syntax.find(' '));
            return key == QLatin1StringView(first.data(), std::ssize(first));
        };
        if (!((isNamed(Forms::syntax) && (result = Forms{}, true)) || ...)) {
            const QStringList keys{syntaxWords(Forms::syntax).first()...};
            return fail(Tr::tr("“%1” is not one of: %2.").arg(m_words.value(0), keys.join(", ")));
        }
        m_words.removeFirst();
        return std::visit([this](auto& form) { return this->readFields(form); }, result);
    }

    [[nodiscard]] const QString& problem() const { return m_problem; }

private:
    template <class Form>
    bool readFields(Form& form)
    {
        m_syntax = syntaxWords(Form::syntax);
        m_field = 0;
        const auto readAll = [&](auto&... fields) { return (this->readField(fields) && ...); };
        return std::apply(readAll, fieldsOfForm(form)) && (m_words.isEmpty() || failOnCount());
    }

    template <class Field>
    bool readField(Field& field)
    {
        ++m_field;
        if (m_words.isEmpty())
            return failOnCount();
        const QString word = m_words.takeFirst();
        return m_scope.read(word, field)
               || fail(Tr::tr("“%1” is not a valid %2 in “%3”.")
                           .arg(word, m_syntax[m_field], m_syntax.join(' ')));
    }

    template <class Field>
    bool readField(std::optional<Field>& field)
    {
        return m_words.isEmpty() || readField(field.emplace());
    }

    /// Takes all the words that are left, and at least one.
    template <class Field>
    bool readField(std::vector<Field>& fields)
    {
        const int position = m_field;
        bool valid = readField(fields.emplace_back());
        while (valid && !m_words.isEmpty()) {
            m_field = position;
            valid = readField(fields.emplace_back());
        }
        return valid;
    }

    bool readField(Awaited& condition) { return read(condition); }

    bool failOnCount() { return fail(Tr::tr("Write it as “%1”.").arg(m_syntax.join(' '))); }

    bool fail(const QString& problem)
    {
        m_problem = problem;
        return false;
    }

    QStringList m_words;
    ScriptWords m_scope;
    QStringList m_syntax;
    int m_field = 0;
    QString m_problem;
};

struct FormWriter {
    ScriptWords scope;
    QStringList words{};

    template <class... Forms>
    void write(const std::variant<Forms...>& any)
    {
        std::visit(
            [this](const auto& form) {
                words.append(syntaxWords(form.syntax).first());
                std::apply([&](const auto&... fields) { (this->writeField(fields), ...); },
                           fieldsOfForm(form));
            },
            any);
    }

    /// Quotes as QProcess::splitCommand reads them.
    template <class Field>
    void writeField(const Field& field)
    {
        QString word = scope.write(field).replace('"', R"(""")");
        const bool hasBlank = std::ranges::any_of(word, [](QChar c) { return c.isSpace(); });
        words.append(hasBlank ? '"' + word + '"' : word);
    }

    template <class Field>
    void writeField(const std::optional<Field>& field)
    {
        if (field)
            writeField(*field);
    }

    template <class Field>
    void writeField(const std::vector<Field>& fields)
    {
        for (const Field& field : fields)
            writeField(field);
    }

    void writeField(const Awaited& condition) { write(condition); }
};

Result<Command> readCommandWords(QStringList words, ScriptWords scope)
{
    FormReader reader(std::move(words), scope);
    Command command;
    if (!reader.read(command))
        return Error{reader.problem()};
    return command;
}

} // namespace

Result<Script> readScript(const QString& text, const Scenario& scenario, const Rules& rules)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    const ScriptWords scope{scenario, rules};
    Script script;
    int number = 0;
    for (const QString& line : text.split(lineEnd)) {
        if (++number > maxScriptLines)
            return Error{Tr::tr("A script can have %1 lines at most.").arg(maxScriptLines), number};
        QStringList words = QProcess::splitCommand(line);
        words = words.mid(0, words.indexOf("#"));
        if (words.isEmpty() || words.first().startsWith('#'))
            continue;

        int frame = 0;
        if (!scope.read(words.first(), frame))
            return Error{
                Tr::tr("A line starts with a frame number, not with “%1”.").arg(words.first()),
                number};
        const auto command = readCommandWords(words.mid(1), scope);
        if (!command)
            return Error{command.error().message, number};
        script.push_back({frame, *command});
    }
    std::ranges::stable_sort(script, {}, &TimedCommand::frame);
    return script;
}

QString writeScript(const Script& script, const Scenario& scenario, const Rules& rules)
{
    QString text;
    for (const auto& [frame, command] : script)
        text += QString::number(frame) + ' ' + writeCommand(command, scenario, rules) + '\n';
    return text;
}

Result<Command> readCommand(const QString& text, const Scenario& scenario, const Rules& rules)
{
    return readCommandWords(QProcess::splitCommand(text), {scenario, rules});
}

QString writeCommand(const Command& command, const Scenario& scenario, const Rules& rules)
{
    FormWriter writer{{scenario, rules}};
    writer.write(command);
    return writer.words.join(' ');
}

Result<TriggerId> findTriggerNamed(const QString& name, const Scenario& scenario)
{
    TriggerId trigger;
    if (!ScriptWords{scenario, *stockRules(scenario.ruleset)}.read(name, trigger))
        return Error{Tr::tr("There is no trigger “%1”.").arg(name)};
    return trigger;
}

} // namespace sortie
