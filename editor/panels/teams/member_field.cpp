#include "core/edit/teams.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/argument_choices.h"
#include "editor/forms/form.h"
#include "editor/panels/teams/team_pages.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sortie {
namespace {

Choices memberChoices(Document& document, HouseId house, const TypeName& present,
                      const std::function<void(const TypeName&)>& choose)
{
    Choices list;
    for (const ObjectType& type : document.rules().types) {
        if (type.isMobile()) {
            list.push_back({.text = type.title(),
                            .choose = [choose, name = type.name] { choose(name); },
                            .current = type.name == present,
                            .detail = type.name.key,
                            .icon = argumentIcon(document, type.name, house)});
        }
    }
    return list;
}

void editMembers(MapWorkbench& workbench, const Rows<Team>& teams, const Rows<Team>::Edit& change)
{
    FieldEdit(workbench, Tr::tr("Members")).apply([&](Scenario& scenario) {
        teams.edit(scenario, change);
        return Result<void>();
    });
}

void setCount(TeamMember& member, int count)
{
    member.count = count;
    for (std::optional<int>* other : {&member.easy, &member.hard}) {
        if (*other == count)
            other->reset();
    }
}

class MemberLine : public Field {
public:
    MemberLine(MapWorkbench& workbench, const Rows<Team>& teams, size_t position)
        : m_workbench(workbench), m_teams(teams), m_position(position)
    {
        const Rows<TeamMember> member = teams.parts([position](auto& team) {
            return position < team.members.size() ? &team.members[position] : nullptr;
        });
        m_count = numberField(workbench, Tr::tr("Count %1").arg(position + 1),
                              asNumber(member.bind(&TeamMember::count, setCount)), {1, 999});
        m_count->setFixedWidth(fontMetrics().horizontalAdvance('x') * 8);
        m_type->setAccessibleName(Tr::tr("Member %1").arg(position + 1));
        m_type->setIconSize({22, 22});

        QBoxLayout* line = tightRow(this);
        line->addWidget(m_type, 1);
        line->addWidget(m_count);
        line->addWidget(
            actionButton("delete", Tr::tr("Remove member %1").arg(position + 1), this, [this] {
                editMembers(m_workbench, m_teams, [this](Team& team) {
                    team.members.erase(team.members.begin()
                                       + static_cast<std::ptrdiff_t>(m_position));
                });
            }));
    }

    void refresh() override
    {
        Document& document = *m_workbench.document();
        m_type->showValue(Sentences(document.scenario(), document.rules()).type(type()),
                          argumentIcon(document, type(), m_teams.only()->house));
        m_count->refresh();
    }

private:
    [[nodiscard]] const TypeName& type() const { return m_teams.only()->members[m_position].type; }

    Choices choices()
    {
        return memberChoices(
            *m_workbench.document(), m_teams.only()->house, type(), [this](const TypeName& name) {
                editMembers(m_workbench, m_teams,
                            [&](Team& team) { team.members.at(m_position).type = name; });
            });
    }

    MapWorkbench& m_workbench;
    Rows<Team> m_teams;
    size_t m_position;
    ChoiceBox* m_type = new ChoiceBox([this] { return choices(); }, this);
    Field* m_count = nullptr;
};

class MemberList : public Form {
public:
    MemberList(MapWorkbench& workbench, Rows<Team> teams)
        : Form(workbench), m_teams(std::move(teams))
    {
        m_add = actionButton("add", Tr::tr("Add member"), this, [this] { offerMembers(); });
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_count->setForegroundRole(QPalette::PlaceholderText);
        auto* row = new QWidget(this);
        QBoxLayout* line = tightRow(row);
        line->addWidget(m_add);
        line->addStretch();
        line->addWidget(m_count);
        add({}, row);
    }

    void refresh() override
    {
        const size_t members = m_teams.only()->members.size();
        for (; m_lineCount < members; ++m_lineCount) {
            m_lines.showWhen(m_lines.add({}, new MemberLine(workbench(), m_teams, m_lineCount)),
                             [this, position = m_lineCount] {
                                 return position < m_teams.only()->members.size();
                             });
            reorderTabStops();
        }
        const int limit = document().rules().limits.teamMembers;
        m_count->setText(limit > 0 ? QString("%1 / %2").arg(members).arg(limit) : QString());
        Form::refresh();
    }

private:
    void offerMembers()
    {
        showChoices(
            m_add,
            memberChoices(document(), m_teams.only()->house, {}, [this](const TypeName& name) {
                editMembers(workbench(), m_teams, [&](Team& team) { addMember(team, name); });
            }));
    }

    Rows<Team> m_teams;
    Form& m_lines = addGroup();
    size_t m_lineCount = 0;
    QToolButton* m_add = nullptr;
    QLabel* m_count = new QLabel(this);
};

class VariedCounts : public Form {
public:
    VariedCounts(MapWorkbench& workbench, Rows<Team> teams)
        : Form(workbench), m_teams(std::move(teams))
    {
    }

    void refresh() override
    {
        for (; m_lineCount < m_teams.only()->members.size(); ++m_lineCount)
            addLine(m_lineCount);
        Form::refresh();
    }

private:
    void addLine(size_t position)
    {
        const Rows<TeamMember> member = m_teams.parts([position](auto& team) {
            return position < team.members.size() ? &team.members[position] : nullptr;
        });
        Form& line = addGroup([member] { return member.only() != nullptr; });
        line.addHint([this, member] {
            return Sentences(document().scenario(), document().rules()).type(member.only()->type);
        });
        const auto addCount = [&](const QString& label, std::optional<int> TeamMember::*count) {
            line.addNumber(
                label,
                member.bind(
                    [count](const TeamMember& row) { return (row.*count).value_or(row.count); },
                    [count](TeamMember& row, int value) {
                        row.*count = value == row.count ? std::nullopt : std::optional(value);
                    }),
                {0, 999});
        };
        addCount(Tr::tr("On Easy"), &TeamMember::easy);
        addCount(Tr::tr("On Hard"), &TeamMember::hard);
        reorderTabStops();
    }

    Rows<Team> m_teams;
    size_t m_lineCount = 0;
};

} // namespace

Field* variedCountsField(MapWorkbench& workbench, const Rows<Team>& teams)
{
    return new VariedCounts(workbench, teams);
}

Field* memberField(MapWorkbench& workbench, const Rows<Team>& teams)
{
    return new MemberList(workbench, teams);
}

} // namespace sortie
