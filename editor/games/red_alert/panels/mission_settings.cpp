
#include "editor/document/document.h"
#include "editor/forms/form.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"

namespace sortie {
namespace {

struct MissionFlag {
    bool MissionSettings::*member;
    Translatable label;
    const char* key; ///< In the game's files, and in other editors.
};

constexpr MissionFlag flagsOfPlay[] = {
    {&MissionSettings::civEvac, Tr::mark("Tanya counts as a civilian to evacuate"), "CivEvac"},
    {&MissionSettings::noSpyPlane, Tr::mark("Airfields give no spy plane"), "NoSpyPlane"},
    {&MissionSettings::fillSilos, Tr::mark("Starting credits fill the silos"), "FillSilos"},
    {&MissionSettings::truckCrate, Tr::mark("Supply trucks leave a crate"), "TruckCrate"},
    {&MissionSettings::official, Tr::mark("Official multiplayer map"), "Official"},
};

constexpr MissionFlag flagsOfWinning[] = {
    {&MissionSettings::oneTimeOnly, Tr::mark("Return to the menu"), "OneTimeOnly"},
    {&MissionSettings::skipScore, Tr::mark("Skip the score screen"), "SkipScore"},
    {&MissionSettings::skipMapSelect, Tr::mark("Skip the choice of the next map"), "SkipMapSelect"},
    {&MissionSettings::endOfGame, Tr::mark("Play the ending and the credits"), "EndOfGame"},
    {&MissionSettings::toCarryOver, Tr::mark("Remember the survivors"), "ToCarryOver"},
};

/// One of the game's movies or themes, which a file names by its key.
void addMediaChoice(Form& form, const QString& label, const char* list,
                    const Binding<Text>& binding)
{
    const auto choices = [=, &form] {
        const auto choice = [&](const QString& text, const Text& key, const QString& hint) {
            const auto store = [=, &form] { FieldEdit(form.workbench(), label).set(binding, key); };
            return Choice{text, store, binding.get() == key, hint};
        };
        Choices all{choice(Tr::tr("None"), {}, {})};
        for (const ListItem& item : form.document().rules().lists.at(list))
            all.push_back(choice(item.key, {item.key.toLatin1()}, item.hint));
        return all;
    };
    form.addChoiceBox(label, choices, [&form, binding](ChoiceBox& box) {
        const Text key = binding.get().value_or(Text{});
        box.showValue(key.isEmpty() ? Tr::tr("None") : form.document().scenario().shown(key));
    });
}

void addCarryOverFields(Form& form, const Rows<MissionSettings>& settings)
{
    form.addHeading(Tr::tr("From the previous mission"));
    form.addNumber(
        Tr::tr("Credits kept"),
        settings.bind(&MissionSettings::carryOverMoney)
            .converted([](Fraction share) { return share.of(100); },
                       [](int percent) { return Fraction{Fraction::one * percent / 100}; }),
        {0, 100, 5, "%"});
    form.addNumber(Tr::tr("At most"), settings.bind(&MissionSettings::carryOverCap),
                   {.minimum = -1, .step = 100, .minimumText = Tr::tr("No limit")});
    form.addCheck(Tr::tr("Bring back its survivors"),
                  settings.bind(&MissionSettings::toInherit)
                      .converted([](std::optional<bool> on) { return on.value_or(false); },
                                 [](bool on) { return std::optional(on); }),
                  "ToInherit");
    form.addCheck(Tr::tr("Carry on with its timer"), settings.bind(&MissionSettings::timerInherit),
                  "TimerInherit");
}

void addMediaFields(Form& form, const Rows<MissionSettings>& settings)
{
    form.addHeading(Tr::tr("Music and movies"));
    addMediaChoice(form, Tr::tr("Music"), "theme", settings.bind(&MissionSettings::theme));
    addMediaChoice(form, Tr::tr("Intro"), "movie", settings.bind(&MissionSettings::introMovie));
    addMediaChoice(form, Tr::tr("Briefing"), "movie",
                   settings.bind(&MissionSettings::briefingMovie));
    addMediaChoice(form, Tr::tr("Opening"), "movie", settings.bind(&MissionSettings::actionMovie));
    for (size_t part = 0; part < MissionSettings().winMovies.size(); ++part) {
        addMediaChoice(form, Tr::tr("Victory %1").arg(part + 1), "movie",
                       settings.bind([part](auto& all) -> auto& { return all.winMovies[part]; }));
    }
    addMediaChoice(form, Tr::tr("Defeat"), "movie", settings.bind(&MissionSettings::loseMovie));
}

void addMissionFields(Form& form)
{
    const Rows<MissionSettings> settings =
        wholeScenario(form.workbench()).parts([](auto& whole) { return &whole.settings; });
    const auto addFlags = [&](Form& part, std::span<const MissionFlag> flags) {
        for (const MissionFlag& flag : flags)
            part.addCheck(flag.label.text(), settings.bind(flag.member), flag.key);
    };
    form.addCheck(Tr::tr("Use Aftermath’s rules"), settings.bind(&MissionSettings::aftermath));
    addFlags(form, flagsOfPlay);
    Form& afterWin = form.addGroup([&workbench = form.workbench()] {
        return workbench.document() && !workbench.document()->scenario().settings.isSkirmish();
    });
    afterWin.addHeading(Tr::tr("After a win"));
    addFlags(afterWin, flagsOfWinning);
    addCarryOverFields(afterWin, settings);
    addMediaFields(form, settings);
}

} // namespace

void installMissionSettings(EditorExtensions& extensions)
{
    extensions.basicSettings.push_back({onlyRedAlert, addMissionFields});
}

} // namespace sortie
