#include "core/edit/tags.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/placement.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>

namespace sortie {
namespace {

/// The cell-trigger painter. It paints with the selected event trigger.
class TagTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const bool adds = pointer.isLeft();
        if (adds && !trigger()) {
            workbench().raisePanel("triggers");
            return nullptr;
        }
        if (const auto object = attachableAt(pointer)) {
            attach(*object, adds);
            return nullptr;
        }
        if (adds && hasCellsElsewhere()) {
            offerToUntagOtherFloor();
            return nullptr;
        }
        const bool stroke = !pointer.shift() && !pointer.control();
        return std::make_unique<EditDrag>(
            document(), adds ? Tr::tr("Tag cells") : Tr::tr("Untag cells"),
            stroke ? EditDrag::Builds::OnItself : EditDrag::Builds::FromStart, pointer,
            [=, this, id = m_trigger](Scenario& scenario, const Pointer& from, const Pointer& to) {
                const Cells cells = cellsFor(scenario, pointer, from.cell, to.cell);
                if (adds)
                    tagCells(scenario, *id, floor().id, cells);
                else
                    untagCells(scenario, floor().id, cells);
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const auto object = attachableAt(*pointer);
        drawFrame(painter,
                  object ? viewport.toView(whereaboutsOf(document(), *object)->area)
                         : viewport.toView(brushAround(pointer->cell)),
                  trigger() ? triggerColour(*trigger()) : mark::selection, 90);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        if (!trigger())
            return {Tr::tr("Choose a trigger first"), Tr::tr("Untag cells")};
        const QString name = Sentences(scenario(), rules()).name(*m_trigger);
        if (const auto pointer = hovered(); pointer && attachableAt(*pointer))
            return {Tr::tr("Attach %1").arg(name), Tr::tr("Detach its trigger"),
                    Tr::tr("Shift: tag the cell beneath.")};
        return {Tr::tr("Tag cells with %1").arg(name), Tr::tr("Untag cells"),
                Tr::tr("Shift: rectangle. Ctrl: fill.")};
    }

    void activate() override
    {
        m_following = std::make_unique<QObject>();
        connect(&document(), &Document::selectionChanged, m_following.get(), [this] { follow(); });
        connect(&document(), &Document::changed, m_following.get(), [this](const Change& change) {
            if (changesTheList(change))
                listTriggers();
        });
        listTriggers();
    }

    void deactivate() override { m_following.reset(); }
    void disarm() override { m_trigger.reset(); }

    QWidget* makeOptions() override
    {
        m_choice = new QComboBox;
        m_choice->setAccessibleName(Tr::tr("Trigger to paint"));
        m_choice->setPlaceholderText(Tr::tr("None"));
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_choice->setMinimumContentsLength(12);
        m_choice->setMaxVisibleItems(24);
        connect(m_choice, &QComboBox::activated, this,
                [this](int row) { document().select({m_listed[row]}); });
        return rowOf(
            {faintLabel(Tr::tr("Trigger")), m_choice, brushSizeOption(toolSettings(), this)});
    }

private:
    [[nodiscard]] const Trigger* trigger() const
    {
        const Trigger* found = m_trigger ? scenario().triggers.find(*m_trigger) : nullptr;
        return found && found->as<EventTrigger>() ? found : nullptr;
    }

    [[nodiscard]] std::optional<ObjectId> attachableAt(const Pointer& pointer) const
    {
        const auto id = pointer.modifiers ? std::nullopt : objectAt(document(), pointer.point);
        const ObjectType* type = id ? rules().findType(scenario().objects[*id].type) : nullptr;
        return type && takesTrigger(*type, rules()) ? id : std::nullopt;
    }

    /// A trigger's cells lie on one floor, so the first tag on another would drop them all.
    [[nodiscard]] bool hasCellsElsewhere() const
    {
        const EventTrigger& event = *trigger()->as<EventTrigger>();
        return event.floor != floor().id && !event.cells.empty();
    }

    void offerToUntagOtherFloor() const
    {
        const Sentences words(scenario(), rules());
        const auto untag = [document = QPointer(&document()), id = *m_trigger] {
            const Trigger* found = document ? document->scenario().triggers.find(id) : nullptr;
            if (found && found->as<EventTrigger>())
                document->edit(Tr::tr("Untag cells"), [id](Scenario& scenario) {
                    std::get<EventTrigger>(scenario.triggers.edit(id).body).cells.clear();
                });
        };
        workbench().notify(
            {.severity = Severity::Warning,
             .text =
                 Tr::tr("A trigger’s cells lie on one floor, and %1 has some on %2.")
                     .arg(words.name(*m_trigger), words.name(trigger()->as<EventTrigger>()->floor)),
             .choices = {{Tr::tr("Untag Them"), untag}, {Tr::tr("Keep Them"), {}}},
             .topic = "tag"});
    }

    void attach(ObjectId object, bool attaches) const
    {
        document().edit(attaches ? Tr::tr("Attach trigger") : Tr::tr("Detach trigger"),
                        [&](Scenario& scenario) {
                            scenario.objects.edit(object).trigger =
                                attaches ? Ref<TriggerId>(*m_trigger) : Ref<TriggerId>();
                        });
    }

    [[nodiscard]] Cells cellsFor(const Scenario& scenario, const Pointer& press, Cell from,
                                 Cell to) const
    {
        if (press.control())
            return fillFrom(scenario, rules(), floor().id, press.cell);
        if (press.shift())
            return cellsIn(rectBetween(from, to).intersected(floor().rect()));
        Cells cells;
        for (const Cell step : lineBetween(from, to))
            brushAround(step).forEachCell([&](Cell cell) { cells.push_back(cell); });
        return cells;
    }

    [[nodiscard]] bool changesTheList(const Change& change) const
    {
        return change.triggers.reordered
               || std::ranges::any_of(change.triggers.rows, [&](TriggerId id) {
                      const Trigger& old = change.before.triggers[id];
                      const Trigger& now = scenario().triggers[id];
                      return old.name != now.name || old.colour != now.colour;
                  });
    }

    void listTriggers()
    {
        const Sentences words(scenario(), rules());
        QHash<QRgb, QIcon> swatches;
        m_listed.clear();
        m_choice->clear();
        for (const Trigger& each : scenario().triggers) {
            if (!each.as<EventTrigger>())
                continue;
            QIcon& swatch = swatches[triggerColour(each).rgb()];
            if (swatch.isNull())
                swatch = swatchIcon(triggerColour(each));
            m_listed.push_back(each.id);
            m_choice->addItem(swatch, words.name(each.id));
        }
        follow();
    }

    void follow()
    {
        if (const auto selected = document().selected<TriggerId>(); !selected.empty())
            m_trigger = selected.front();
        const auto row = std::find(m_listed.begin(), m_listed.end(), m_trigger);
        m_choice->setCurrentIndex(row == m_listed.end() ? -1
                                                        : static_cast<int>(row - m_listed.begin()));
        emit changed();
    }

    std::optional<TriggerId> m_trigger;
    std::vector<TriggerId> m_listed;
    QComboBox* m_choice = nullptr;
    std::unique_ptr<QObject> m_following; ///< Ends the connections to a document.
};

} // namespace

void installTagTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool(
        {"tag", Tr::tr("Paint Cell Triggers"), "tag", Qt::Key_T, Feature::EventTriggers, 40},
        std::make_unique<TagTool>(workbench, toolSettings));
}

} // namespace sortie
