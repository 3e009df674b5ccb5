#include "core/triggers/region/watched_areas.h"

#include "core/model/area.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/play_state.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/region/subjects.h"

#include <algorithm>

namespace sortie {
namespace {

int rangeOfForm(const Clause& watch)
{
    return static_cast<int>(std::clamp<std::int64_t>(watch.number(1), 0, 2048)) * cellSpan;
}

std::vector<EntityId> makersHeard(const Clause& watch, const Subjects& makers, const Caller& caller,
                                  const PlayState& state)
{
    const auto& ringing = state.regions().noises().ringing();
    if (ringing.empty())
        return {};
    const Subjects listeners(argumentAt(watch, 0), caller, state);
    const auto wanted = static_cast<Sound>(watch.number(1));
    std::vector<EntityId> heard;
    for (const Noise& noise : ringing) {
        const Entity* maker = state.world().entities.find(noise.maker);
        if (noise.floor == state.floor() && (wanted == Sound::Any || wanted == noise.kind)
            && (maker ? makers.includes(*maker) : makers.isAnyone())
            && listeners.hasOtherInside(noise.maker, Circle{noise.centre, noise.radius}))
            heard.push_back(noise.maker);
    }
    std::sort(heard.begin(), heard.end());
    heard.erase(std::unique(heard.begin(), heard.end()), heard.end());
    return heard;
}

template <class Test>
std::vector<EntityId> idsWhere(const std::vector<const Entity*>& entities, Test test)
{
    std::vector<EntityId> ids;
    for (const Entity* entity : entities) {
        if (test(*entity))
            ids.push_back(entity->id);
    }
    return ids;
}

std::vector<EntityId> subjectsByRange(const Clause& watch, const Subjects& subjects,
                                      const Subjects& others)
{
    const auto rangeOf = [&](const Entity& entity) {
        return Circle{entity.centre(), rangeOfForm(watch)};
    };
    const auto isNear = [&](const Entity& entity) {
        return others.hasOtherInside(entity.id, rangeOf(entity));
    };
    if (watch.is(RegionCondition::Apart)) {
        return idsWhere(subjects.all(), [&](const Entity& entity) {
            return !isNear(entity) && others.hasOtherThan(entity.id);
        });
    }
    if (!others.isOne())
        return idsWhere(subjects.all(), isNear);
    const std::vector<const Entity*> one = others.all();
    return one.empty() ? std::vector<EntityId>()
                       : idsWhere(subjects.inside(rangeOf(*one.front())), isNear);
}

} // namespace

std::optional<size_t> subjectPositionOf(const Clause& watch)
{
    const auto* word = std::get_if<RegionCondition>(&watch.word);
    if (!word || *word > RegionCondition::Hears)
        return std::nullopt;
    return *word == RegionCondition::Inside ? 1 : 2;
}

std::vector<Area> areasOf(const Clause& watch, const Caller& caller, const PlayState& state)
{
    std::vector<Area> areas;
    const Region* region = regionAt(watch, 0, state);
    const auto* cell = watch.get<Cell>(0);
    if (watch.is(RegionCondition::Inside) && region && region->floor == state.floor()) {
        areas.push_back(region->area);
    } else if (watch.is(RegionCondition::Reaches) && cell
               && argumentAt(watch, 1) == Argument(state.floor())) {
        areas.emplace_back(PaintedCells{{*cell}});
    } else if (watch.is(RegionCondition::InsideMoving) && region) {
        const Point middle = middleOf(region->area);
        for (const Entity* followed : Subjects(argumentAt(watch, 1), caller, state).all())
            areas.push_back(movedBy(region->area, followed->centre().x - middle.x,
                                    followed->centre().y - middle.y));
    } else if (watch.is(RegionCondition::Within) || watch.is(RegionCondition::Apart)) {
        for (const Entity* other : Subjects(argumentAt(watch, 0), caller, state).all())
            areas.emplace_back(Circle{other->centre(), rangeOfForm(watch)});
    }
    return areas;
}

std::vector<EntityId> subjectsMeeting(const Clause& watch, const Caller& caller,
                                      const PlayState& state)
{
    const auto position = subjectPositionOf(watch);
    if (!position)
        return holds(watch, caller, state) ? std::vector{noEntity} : std::vector<EntityId>{};

    const Subjects subjects(argumentAt(watch, *position), caller, state);
    if (watch.is(RegionCondition::Hears))
        return makersHeard(watch, subjects, caller, state);
    if (watch.is(RegionCondition::Within) || watch.is(RegionCondition::Apart))
        return subjectsByRange(watch, subjects, Subjects(argumentAt(watch, 0), caller, state));

    const std::vector<Area> areas = areasOf(watch, caller, state);
    if (areas.empty())
        return {};
    const std::vector<const Entity*> inside = subjects.inside(areas.front());
    if (inside.empty())
        return {};
    const Subjects followed(
        watch.is(RegionCondition::InsideMoving) ? argumentAt(watch, 1) : Argument{}, caller, state);
    return idsWhere(inside, [&](const Entity& entity) {
        // As with the tagged cells that it is exported as.
        if (!state.rules().has(Feature::MixedWords)
            && (!entity.type->isMobile() || entity.is(ObjectKind::Aircraft) || entity.isCloaked()))
            return false;
        return !followed.includes(entity);
    });
}

std::vector<EntityId> thoseApart(const Clause& watch, std::vector<EntityId> outOfRange,
                                 const Caller& caller, const PlayState& state)
{
    const Subjects others(argumentAt(watch, 0), caller, state);
    const Subjects subjects(argumentAt(watch, 2), caller, state);
    std::erase_if(outOfRange, [&](EntityId id) {
        const Entity* entity = state.world().entities.find(id);
        return !entity || !entity->isActive() || !subjects.includes(*entity)
               || !others.hasOtherThan(id);
    });
    return outOfRange;
}

} // namespace sortie
