#include "editor/workbench/action_registry.h"

#include "core/model/tr.h"
#include "core/project/game_module.h"
#include "editor/widgets/icons.h"
#include "editor/workbench/preferences.h"

#include <QRegularExpression>
#include <QWidget>

namespace sortie {
namespace {

Preference<QString> keysPreference(const ActionSpec& spec)
{
    return {"keys/" + QString::fromUtf8(spec.id), spec.shortcut.toString()};
}

void bindKeys(QAction& action, const ActionSpec& spec, const QKeySequence& keys)
{
    const QString title = plainTitle(spec.title);
    // Other programs and other keyboards have taught these second ways.
    static const QHash<QKeySequence, QKeySequence> synonyms{
        {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        {Qt::CTRL | Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus}};
    action.setShortcut(keys);
    if (synonyms.contains(keys))
        action.setShortcuts({keys, synonyms[keys]});
    action.setToolTip(keys.isEmpty()
                          ? title
                          : QString("%1 (%2)").arg(title, keys.toString(QKeySequence::NativeText)));
}

bool canCoincide(const Availability& a, const Availability& b)
{
    for (const GameModule& each : games()) {
        const RulesetRef& game = builtInRuleset(each.ruleset);
        for (const Mode mode : {Mode::Edit, Mode::Play}) {
            if (a.holds(game, mode) && b.holds(game, mode))
                return true;
        }
    }
    return false;
}

} // namespace

ActionRegistry::ActionRegistry(QWidget& window, Preferences& preferences)
    : m_window(window), m_preferences(preferences)
{
}

QAction* ActionRegistry::add(ActionSpec spec, std::function<void()> run)
{
    Q_ASSERT_X(!find(spec.id), "ActionRegistry::add", spec.id.constData());
    auto* action = new QAction(icon(spec.icon), spec.title, this);
    action->setObjectName(spec.id);
    action->setIconText(plainTitle(spec.title));
    action->setCheckable(spec.checkable);
    action->setIconVisibleInMenu(!spec.checkable);
    bindKeys(*action, spec, m_preferences.get(keysPreference(spec)));
    connect(action, &QAction::triggered, this, std::move(run));
    m_window.addAction(action);
    m_entries.push_back({std::move(spec), action});
    return action;
}

const ActionRegistry::Entry* ActionRegistry::find(const QByteArray& id) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == m_entries.end() ? nullptr : &*found;
}

void ActionRegistry::moveBefore(const QByteArray& id, const QByteArray& other)
{
    const auto moved = m_entries.begin() + (find(id) - m_entries.data());
    const auto place = m_entries.begin() + (find(other) - m_entries.data());
    Q_ASSERT(place < moved);
    for (QObject* holder : moved->action->associatedObjects()) {
        if (auto* bar = qobject_cast<QWidget*>(holder);
            bar && bar->actions().contains(place->action))
            bar->insertAction(place->action, moved->action);
    }
    std::rotate(place, moved, moved + 1);
}

void ActionRegistry::refresh(const std::optional<RulesetRef>& game, Mode mode)
{
    for (const auto& [spec, action] : m_entries) {
        action->setVisible(game ? spec.available.games.admits(*game)
                                : spec.available.games.admitsAll());
        action->setEnabled(spec.available.holds(game, mode) && (!spec.enabled || spec.enabled()));
    }
}

void ActionRegistry::rebind(const QByteArray& id, const QKeySequence& keys)
{
    if (const Entry* entry = find(id)) {
        m_preferences.set(keysPreference(entry->spec), keys.toString());
        bindKeys(*entry->action, entry->spec, keys);
    }
}

const ActionRegistry::Entry* ActionRegistry::rivalOf(const QByteArray& id,
                                                     const QKeySequence& keys) const
{
    const Entry* own = find(id);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& other) {
        return own && &other != own && !keys.isEmpty() && other.action->shortcuts().contains(keys)
               && canCoincide(own->spec.available, other.spec.available);
    });
    return found == m_entries.end() ? nullptr : &*found;
}

QString menuTitle(Menu menu)
{
    switch (menu) {
    case Menu::File:
        return Tr::tr("&File");
    case Menu::Edit:
        return Tr::tr("&Edit");
    case Menu::View:
        return Tr::tr("&View");
    case Menu::Map:
        return Tr::tr("&Map");
    case Menu::Tools:
        return Tr::tr("&Tools");
    case Menu::Scenario:
        return Tr::tr("&Scenario");
    case Menu::Play:
        return Tr::tr("&Play");
    case Menu::Window:
        return Tr::tr("&Window");
    case Menu::Help:
        return Tr::tr("&Help");
    case Menu::None:
        break;
    }
    return {};
}

QString plainTitle(const QString& title)
{
    // Chinese puts the mnemonic in brackets after the title.
    static const QRegularExpression decoration(R"(\(&\w\)|&(?!&)|\.\.\.$|…$)");
    return QString(title).remove(decoration);
}

} // namespace sortie
