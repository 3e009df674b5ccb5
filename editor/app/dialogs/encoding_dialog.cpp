#include "core/model/tr.h"
#include "core/games/starcraft/map_facts.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/app/files/opening.h"
#include "editor/app/look/parts.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"

#include <QComboBox>
#include <QDialog>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace sortie {
namespace {

struct EncodingChoice {
    const char* name;
    Translatable script;
};

constexpr std::array<EncodingChoice, 12> encodingChoices{{
    {"UTF-8", Tr::mark("Unicode")},
    {"IBM437", Tr::mark("DOS, United States")},
    {"IBM850", Tr::mark("DOS, Western European")},
    {"IBM866", Tr::mark("DOS, Cyrillic")},
    {"windows-1252", Tr::mark("Western European")},
    {"windows-1250", Tr::mark("Central European")},
    {"windows-1251", Tr::mark("Cyrillic")},
    {"windows-1254", Tr::mark("Turkish")},
    {"GBK", Tr::mark("Simplified Chinese")},
    {"Big5", Tr::mark("Traditional Chinese")},
    {"Shift_JIS", Tr::mark("Japanese")},
    {"windows-949", Tr::mark("Korean")},
}};

/// Some of the scenario's texts, as they read in that encoding.
QString sampleOfTexts(const Scenario& scenario, const Encoding& encoding)
{
    constexpr int mostLines = 40;
    QStringList lines{encoding.decode(scenario.name), encoding.decode(scenario.briefing)};
    const auto add = [&](const Text& text) {
        if (lines.size() < mostLines)
            lines << encoding.decode(text);
    };
    for (const Message& message : scenario.messages)
        add(message.text);
    for (const Region& region : scenario.regions)
        add(region.name);
    lines.removeAll(QString());
    return lines.join('\n');
}

void changeEncoding(Document& document, const Encoding& encoding)
{
    document.edit(Tr::tr("Change the text encoding"),
                  [&](Scenario& scenario) { scenario.encoding = encoding; });
}

void askForEncoding(Workbench& workbench)
{
    Document& document = *workbench.document();
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(Tr::tr("Text Encoding"));
    dialog.resize(480, 340);

    auto* choice = new QComboBox;
    choice->setAccessibleName(Tr::tr("Text Encoding"));
    for (const auto& [name, script] : encodingChoices) {
        if (Encoding{name}.isKnown())
            choice->addItem(QString("%1 (%2)").arg(script.text(), name), QByteArray(name));
    }
    const QByteArray present = document.scenario().encoding.name;
    if (choice->findData(present) < 0)
        choice->addItem(QString::fromLatin1(present), present);
    choice->setCurrentIndex(choice->findData(present));

    auto* preview = new QPlainTextEdit;
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setReadOnly(true);
    const auto chosen = [choice] { return Encoding{choice->currentData().toByteArray()}; };
    const auto show = [&] { preview->setPlainText(sampleOfTexts(document.scenario(), chosen())); };
    QObject::connect(choice, &QComboBox::currentIndexChanged, show);
    show();

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(choice);
    column->addWidget(
        faintLabel(Tr::tr("This changes how texts are shown and typed, not their bytes.")));
    column->addWidget(preview);
    column->addWidget(dialogButtons(dialog, Tr::tr("Apply")));
    if (dialog.exec() == QDialog::Accepted)
        changeEncoding(document, chosen());
}

/// The notice is about the document in front, and goes when that reads well or another comes.
void offerEncodings(Workbench& workbench)
{
    Notice notice{.severity = Severity::Warning, .topic = "encoding"};
    const auto offer = [&](const QString& title, const Encoding& encoding) {
        notice.choices.push_back(
            {title, [&workbench, encoding] { changeEncoding(*workbench.document(), encoding); }});
    };
    const Document* document = workbench.document();
    if (!document || document->scenario().encoding != document->rules().encoding)
        return workbench.notify(notice);

    const Scenario& scenario = document->scenario();
    if (scenario.encoding == Encoding{} && hasGarbledText(scenario)) {
        notice.text = Tr::tr("This map’s text is not Unicode, so it looks garbled. Which language "
                             "is it in? Choosing changes no text in the file.");
        offer(Tr::tr("Korean"), {"windows-949"});
        offer(Tr::tr("Chinese"), {"GBK"});
        offer(Tr::tr("Western"), {"windows-1252"});
    } else if (hasMisreadUnicode(scenario)) {
        notice.text = Tr::tr("This map’s text seems to be UTF-8, so it looks garbled here, as it "
                             "does in the original game. Choosing changes no text in the file.");
        offer(Tr::tr("Show as UTF-8"), {});
    }
    if (!notice.choices.empty())
        notice.choices.push_back({Tr::tr("Other…"), [&workbench] { askForEncoding(workbench); }});
    workbench.notify(notice);
}

} // namespace

void installEncodingDialog(Workbench& workbench)
{
    workbench.addAction({.id = "map.encoding",
                         .title = Tr::tr("Text &Encoding…"),
                         .menu = Menu::Map,
                         .section = 10,
                         .available = {When::Editing, {Game::RedAlert, Game::StarCraft}}},
                        [&workbench] { askForEncoding(workbench); });
    QObject::connect(&workbench, &Workbench::documentChanged,
                     [&workbench] { offerEncodings(workbench); });
    QObject::connect(&workbench, &Workbench::scenarioChanged, [&workbench](const Change& change) {
        const Project& project = workbench.document()->project();
        if (change.before.encoding == project.scenario.encoding)
            return;
        rememberEncoding(workbench.preferences(), project);
        offerEncodings(workbench);
    });
    QObject::connect(&workbench, &Workbench::documentAdded, [&workbench](const Document* document) {
        QObject::connect(document, &Document::saved, [&workbench, document] {
            rememberEncoding(workbench.preferences(), document->project());
        });
    });
}

} // namespace sortie
