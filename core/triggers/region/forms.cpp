#include "core/triggers/region/forms.h"

#include "core/model/open/area.h"
#include "core/rules/vocabulary/open_words.h"
#include "core/triggers/open/subjects.h"
#include "core/triggers/play_state.h"
#include "core/triggers/region/region_schedule.h"

#include <algorithm>

namespace sortie {
namespace {

int rangeOfForm(const Clause& form)
{
    return static_cast<int>(std::clamp<std::int64_t>(form.number(1), 0, 2048)) * cellSpan;
}

/// Entities from west to east, so that a range looks at few of them.
class RangeFinder {
public:
    explicit RangeFinder(std::vector<const Entity*> entities) : m_entities(std::move(entities))
    {
        std::ranges::sort(m_entities, {}, eastOf);
    }

    [[nodiscard]] bool hasOtherThan(EntityId self) const
    {
        return std::ranges::any_of(m_entities,
                                   [&](const Entity* entity) { return entity->id != self; });
    }

    [[nodiscard]] bool hasOtherNear(EntityId self, Point centre, int range) const
    {
        auto entity = std::ranges::lower_bound(m_entities, centre.x - range, {}, eastOf);
        for (; entity != m_entities.end() && eastOf(*entity) <= centre.x + range; ++entity) {
            if ((*entity)->id != self && isWithin((*entity)->centre(), centre, range))
                return true;
        }
        return false;
    }

private:
    static int eastOf(const Entity* entity) { return entity->centre().x; }

    std::vector<const Entity*> m_entities;
};

std::vector<EntityId> makersHeard(const Clause& form, const Subjects& makers, const Caller& caller,
                                  const PlayState& state)
{
    const auto& ringing = state.regions().noises().ringing();
    if (ringing.empty())
        return {};
    const RangeFinder listeners(Subjects(argumentAt(form, 0), caller, state).all());
    const auto wanted = static_cast<Sound>(form.number(1));
    std::vector<EntityId> heard;
    for (const Noise& noise : ringing) {
        const Entity* maker = state.world().entities.find(noise.maker);
        if (noise.floor == state.floor() && (wanted == Sound::Any || wanted == noise.kind)
            && (maker ? makers.includes(*maker) : makers.isAnyone())
            && listeners.hasOtherNear(noise.maker, noise.centre, noise.radius))
            heard.push_back(noise.maker);
    }
    std::sort(heard.begin(), heard.end());
    heard.erase(std::unique(heard.begin(), heard.end()), heard.end());
    return heard;
}

template <class Test>
std::vector<EntityId> subjectsWhere(const Subjects& subjects, Test test)
{
    std::vector<EntityId> ids;
    for (const Entity* entity : subjects.all()) {
        if (test(*entity))
            ids.push_back(entity->id);
    }
    return ids;
}

} // namespace

std::optional<size_t> subjectPositionOf(const Clause& form)
{
    const auto* word = std::get_if<OpenCondition>(&form.word);
    if (!word || *word > OpenCondition::Hears)
        return std::nullopt;
    return *word == OpenCondition::Inside ? 1 : 2;
}

std::vector<Area> areasOf(const Clause& form, const Caller& caller, const PlayState& state)
{
    std::vector<Area> areas;
    const Region* region = regionAt(form, 0, state);
    const auto* cell = form.get<Cell>(0);
    if (form.is(OpenCondition::Inside) && region && region->floor == state.floor()) {
        areas.push_back(region->area);
    } else if (form.is(OpenCondition::Reaches) && cell
               && argumentAt(form, 1) == Argument(state.floor())) {
        areas.emplace_back(PaintedCells{{*cell}});
    } else if (form.is(OpenCondition::InsideMoving) && region) {
        const Point middle = middleOf(region->area);
        for (const Entity* followed : Subjects(argumentAt(form, 1), caller, state).all())
            areas.push_back(movedBy(region->area, followed->centre().x - middle.x,
                                    followed->centre().y - middle.y));
    } else if (form.is(OpenCondition::Within) || form.is(OpenCondition::Apart)) {
        for (const Entity* other : Subjects(argumentAt(form, 0), caller, state).all())
            areas.emplace_back(Circle{other->centre(), rangeOfForm(form)});
    }
    return areas;
}

std::vector<EntityId> subjectsMeeting(const Clause& form, const Caller& caller,
                                      const PlayState& state)
{
    const auto position = subjectPositionOf(form);
    if (!position)
        return holds(form, caller, state) ? std::vector{noEntity} : std::vector<EntityId>{};

    const Subjects subjects(argumentAt(form, *position), caller, state);
    if (form.is(OpenCondition::Hears))
        return makersHeard(form, subjects, caller, state);
    if (form.is(OpenCondition::Within) || form.is(OpenCondition::Apart)) {
        const RangeFinder others(Subjects(argumentAt(form, 0), caller, state).all());
        return subjectsWhere(subjects, [&](const Entity& entity) {
            const bool isNear = others.hasOtherNear(entity.id, entity.centre(), rangeOfForm(form));
            return form.is(OpenCondition::Within) ? isNear
                                                  : !isNear && others.hasOtherThan(entity.id);
        });
    }

    const std::vector<Area> areas = areasOf(form, caller, state);
    if (areas.empty())
        return {};
    const Subjects followed(form.is(OpenCondition::InsideMoving) ? argumentAt(form, 1) : Argument{},
                            caller, state);
    return subjectsWhere(subjects, [&](const Entity& entity) {
        // As with the tagged cells that it is exported as.
        if (state.rules().game == Game::RedAlert
            && (!entity.type->isMobile() || entity.is(ObjectKind::Aircraft) || entity.isCloaked()))
            return false;
        return !followed.includes(entity) && areaContains(areas.front(), entity.centre());
    });
}

} // namespace sortie
