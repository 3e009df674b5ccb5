#include "core/rules/vocabulary/scan_words.h"
#include "editor/forms/common_fields.h"
#include "editor/forms/form.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/editor_extensions.h"

namespace sortie {
namespace {

void addLocationEdges(Form& form, const Rows<Region>& locations)
{
    constexpr int farthestPixel = 256 * 32;
    const Rows<Box> boxes =
        locations.parts([](auto& location) { return std::get_if<Box>(&location.area); });
    for (const auto& [label, edge] : {std::pair(Tr::tr("Left"), &Box::left),
                                      {Tr::tr("Top"), &Box::top},
                                      {Tr::tr("Right"), &Box::right},
                                      {Tr::tr("Bottom"), &Box::bottom}}) {
        form.addNumber(
            label,
            boxes.bind([edge = edge](const Box& box) { return box.*edge / pixelSpan; },
                       [edge = edge](Box& box, int pixels) { box.*edge = pixels * pixelSpan; }),
            {0, farthestPixel, 32, Tr::tr(" px")});
    }
    form.addHint([boxes] {
        const Box* box = boxes.only();
        return box && (box->left > box->right || box->top > box->bottom) ? Tr::tr(
                   "It is inverted: a unit is inside only while it spans the whole location.")
                                                                         : QString();
    });
}

void addLocationFields(Form& form)
{
    const Rows<Region> locations = selectedRows(form.workbench(), &Scenario::regions);
    form.addSummary([locations] {
        return locations.only() ? Tr::tr("Location %1").arg(locations.only()->id.value)
                                : Tr::tr("%1 locations").arg(locations.read().size());
    });
    form.showWhen(form.addName(Tr::tr("Name"), locations.bind(&Region::name)),
                  [locations] { return locations.only() != nullptr; });
    addLocationEdges(form, locations);
    form.addHeading(Tr::tr("Takes in units on"));
    int bit = 1;
    for (const QString& height :
         {Tr::tr("Low ground"), Tr::tr("Middle ground"), Tr::tr("High ground"), Tr::tr("Low air"),
          Tr::tr("Middle air"), Tr::tr("High air")}) {
        form.addCheck(
            height,
            locations.bind(
                [bit](const Region& location) { return (location.excludedHeights & bit) == 0; },
                [bit](Region& location, bool takesIn) {
                    location.excludedHeights = static_cast<std::uint16_t>(
                        takesIn ? location.excludedHeights & ~bit : location.excludedHeights | bit);
                }));
        bit <<= 1;
    }
    addUsersField(form, onlySelected<RegionId>(form));
}

} // namespace

void installLocationPage(EditorExtensions& extensions)
{
    const auto suits = [](const Document& document) {
        return onlyStarCraft.admits(document.scenario().ruleset)
               && !document.selected<RegionId>().empty();
    };
    extensions.inspectorPages.push_back(
        {.order = 40, .suits = suits, .addFields = addLocationFields});
}

} // namespace sortie
