#include "core/edit/settings.h"
#include "core/model/tr.h"
#include "core/project/game_module.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

class NewDialog : public QDialog {
public:
    NewDialog(QWidget* parent, const Document* open)
        : QDialog(parent), m_form(new QFormLayout(this))
    {
        setWindowTitle(Tr::tr("New Scenario"));
        m_form->setSizeConstraint(QLayout::SetFixedSize); // It shrinks when a game hides rows.
        m_name->setMinimumWidth(300);
        for (const GameModule& each : games()) {
            m_game->addItem(translatedLabel(stockRules(builtInRuleset(each.ruleset))->label));
            if (open && std::ranges::count(gamesOf(open->scenario().ruleset), &each) > 0)
                m_game->setCurrentIndex(m_game->count() - 1);
        }
        m_name->setPlaceholderText(Tr::tr("Untitled"));
        m_complaint->setWordWrap(true);
        QPalette alarming = palette();
        alarming.setColor(QPalette::WindowText, severityColour(Severity::Error));
        m_complaint->setPalette(alarming);
        m_complaint->hide();

        m_form->setContentsMargins(18, 18, 18, 14);
        m_form->setSpacing(10);
        addField(Tr::tr("Game"), m_game);
        addField(Tr::tr("Kind"), m_kind);
        addField(Tr::tr("Made for"), m_target);
        addField(Tr::tr("Name"), m_name);
        addField(Tr::tr("Theater"), m_theater);
        addField(Tr::tr("Player"), m_player);
        addField(Tr::tr("Width"), m_width);
        addField(Tr::tr("Height"), m_height);
        m_form->addRow(m_complaint);
        m_form->addRow(dialogButtons(*this, Tr::tr("Create")));

        for (const MapKind kind : {MapKind::Mission, MapKind::Skirmish, MapKind::Coop})
            m_kind->addItem(mapKindTitle(kind));
        connect(m_game, &QComboBox::currentIndexChanged, this, &NewDialog::offerChoices);
        connect(m_kind, &QComboBox::currentIndexChanged, this, &NewDialog::offerTargets);
        connect(m_target, &QComboBox::currentIndexChanged, this, &NewDialog::offerTheaters);
        offerChoices();
        m_name->setFocus();
    }

    [[nodiscard]] QString name() const { return m_name->text().trimmed(); }

    [[nodiscard]] Result<Scenario> scenario() const
    {
        Scenario made = blankScenario(target(), m_width->value(), m_height->value(),
                                      std::max(0, m_theater->currentIndex()));
        if (const auto furnish = functionOf(target(), &GameModule::furnish))
            furnish(made);
        setMapKind(made, kind());
        if (kind() != MapKind::Mission)
            made.waypoints = {};
        else if (hasChoiceOfPlayer(game()))
            made.settings.player = {m_player->currentIndex()};
        if (name().isEmpty())
            return made;
        const Result<Text> typed = made.typed(name());
        if (!typed)
            return typed.error();
        made.name = *typed;
        return made;
    }

private:
    [[nodiscard]] const RulesetRef& game() const
    {
        return builtInRuleset(games()[m_game->currentIndex()].ruleset);
    }

    [[nodiscard]] MapKind kind() const
    {
        return game().features.has(Feature::Skirmish) ? static_cast<MapKind>(m_kind->currentIndex())
                                                      : MapKind::Mission;
    }

    [[nodiscard]] const RulesetRef& target() const
    {
        return m_targets.empty() ? game() : m_targets[std::max(0, m_target->currentIndex())];
    }

    /// Only those that play that kind of map, and for a multiplayer map one with a lobby first.
    void offerTargets()
    {
        const QSignalBlocker quiet(m_target);
        m_targets = targetsOf(game());
        std::erase_if(m_targets, [&](const RulesetRef& each) {
            return kind() == MapKind::Mission
                       ? each.features.has(Feature::OnlineOnly)
                       : kind() == MapKind::Coop && !each.features.has(Feature::CoopMode);
        });
        if (kind() != MapKind::Mission)
            std::ranges::stable_partition(m_targets, [](const RulesetRef& each) {
                return each.features.has(Feature::Lobby);
            });
        m_target->clear();
        for (const RulesetRef& each : m_targets)
            m_target->addItem(translatedLabel(stockRules(each)->target.label));
        m_form->setRowVisible(m_target, !m_targets.empty());
        m_form->setRowVisible(m_player, hasChoiceOfPlayer(game()) && kind() == MapKind::Mission);
        offerTheaters();
    }

    void offerTheaters()
    {
        const QString chosen = m_theater->currentText();
        m_theater->clear();
        for (const Theater& theater : stockRules(target())->theaters)
            m_theater->addItem(theater.title());
        m_theater->setCurrentText(chosen);
        m_form->setRowVisible(m_theater, m_theater->count() > 1);
        m_theater->setAccessibleName(translatedLabel(stockRules(target())->terms.theater));
        static_cast<QLabel*>(m_form->labelForField(m_theater))
            ->setText(m_theater->accessibleName());
    }

    void addField(const QString& title, QWidget* field)
    {
        field->setAccessibleName(title);
        m_form->addRow(title, field);
    }

    void offerChoices()
    {
        const Rules& rules = *stockRules(game());
        m_form->setRowVisible(m_kind, rules.has(Feature::Skirmish));
        offerTargets();
        m_player->clear();
        for (const HouseType& house : rules.houses)
            m_player->addItem(houseTitle(house));
        m_player->setCurrentIndex(MissionSettings().player.value);

        // A fixed grid needs a ring of cells round the playable area.
        const int ring = rules.has(Feature::Templates) ? 2 : 0;
        for (QSpinBox* side : {m_width, m_height}) {
            side->setRange(4, rules.limits.mapSize - ring);
            side->setValue(rules.has(Feature::Floors) ? 32 : 64); // A floor can grow later.
        }
    }

    void accept() override
    {
        const Result<Scenario> made = scenario();
        if (made)
            return QDialog::accept();
        m_complaint->setText(made.error().text());
        m_complaint->show();
    }

    QFormLayout* m_form;
    QComboBox* m_game = new QComboBox;
    QComboBox* m_kind = new QComboBox;
    QComboBox* m_target = new QComboBox;
    std::vector<RulesetRef> m_targets;
    QLineEdit* m_name = new QLineEdit;
    QComboBox* m_theater = new QComboBox;
    QComboBox* m_player = new QComboBox;
    QSpinBox* m_width = new QSpinBox;
    QSpinBox* m_height = new QSpinBox;
    QLabel* m_complaint = plainLabel();
};

} // namespace

void installNewDialog(MapWorkbench& workbench)
{
    workbench.addAction({.id = "file.new",
                         .title = Tr::tr("&New…"),
                         .menu = Menu::File,
                         .section = 5,
                         .shortcut = Qt::CTRL | Qt::Key_N,
                         .icon = "new",
                         .toolbar = Toolbar::Main,
                         .available = {When::Always}},
                        [&workbench] {
                            NewDialog dialog(workbench.window(), workbench.document());
                            if (dialog.exec() == QDialog::Accepted)
                                workbench.addDocument(
                                    newProject(*dialog.scenario(), workbench.openOptions()),
                                    dialog.name());
                        });
}

} // namespace sortie
