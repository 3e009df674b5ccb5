#include "core/model/tr.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/small_widgets.h"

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

void askForEncoding(MapWorkbench& workbench)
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

std::optional<EncodingAdvice> encodingAdviceOn(const Document& document,
                                               const EditorExtensions& extensions)
{
    if (document.scenario().encoding != document.rules().encoding)
        return {};
    for (const auto adviser : extensions.encodingAdvisers) {
        if (std::optional<EncodingAdvice> advice = adviser(document.scenario()))
            return advice;
    }
    if (!hasMisreadUnicode(document.scenario()))
        return {};
    return EncodingAdvice{
        Tr::tr("This map’s text seems to be UTF-8, so it looks garbled here, as it "
               "does in the original game. Choosing changes no text in the file."),
        {{Tr::tr("Show as UTF-8"), Encoding{}}}};
}

/// The notice is about the document in front, and goes when that reads well or another comes.
void offerEncodings(MapWorkbench& workbench, const EditorExtensions& extensions)
{
    Notice notice{.severity = Severity::Warning, .topic = "encoding"};
    const Document* document = workbench.document();
    if (const auto advice = document ? encodingAdviceOn(*document, extensions) : std::nullopt) {
        notice.text = advice->text;
        for (const auto& [title, encoding] : advice->choices) {
            notice.choices.push_back({title, [&workbench, chosen = encoding] {
                                          changeEncoding(*workbench.document(), chosen);
                                      }});
        }
        notice.choices.push_back({Tr::tr("Other…"), [&workbench] { askForEncoding(workbench); }});
    }
    workbench.notify(notice);
}

} // namespace

void installEncodingDialog(MapWorkbench& workbench, const EditorExtensions& extensions)
{
    workbench.addAction({.id = "map.encoding",
                         .title = Tr::tr("Text &Encoding…"),
                         .menu = Menu::Map,
                         .section = 10,
                         .available = {When::Editing, Feature::CodePages}},
                        [&workbench] { askForEncoding(workbench); });
    QObject::connect(&workbench, &Workbench::documentChanged,
                     [&] { offerEncodings(workbench, extensions); });
    QObject::connect(&workbench, &Workbench::scenarioChanged, [&](const Change& change) {
        if (change.before.encoding != workbench.document()->scenario().encoding)
            offerEncodings(workbench, extensions);
    });
}

} // namespace sortie
