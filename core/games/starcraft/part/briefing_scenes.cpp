#include "core/games/starcraft/part/briefing_scenes.h"

#include "core/games/starcraft/part/sounds.h"
#include "core/rules/vocabulary/scan_words.h"

#include <algorithm>

namespace sortie::starcraft {
namespace {

std::int64_t timeOfTransmission(const Clause& action)
{
    const std::int64_t amount = action.number(3);
    const std::int64_t soundLength = action.number(5);
    switch (static_cast<ScanModifier>(action.number(2))) {
    case ScanModifier::SetTo:
        return amount;
    case ScanModifier::Add:
        return soundLength + amount;
    case ScanModifier::Subtract:
        return std::max<std::int64_t>(0, soundLength - amount);
    }
    return soundLength;
}

std::optional<int> portraitSlotIn(const Clause& action, size_t position)
{
    const std::int64_t slot = action.number(position);
    return slot >= 0 && slot < portraitSlotCount ? std::optional(static_cast<int>(slot))
                                                 : std::nullopt;
}

} // namespace

std::vector<BriefingScene> scenesOf(const BriefingTrigger& briefing)
{
    std::vector<BriefingScene> scenes;
    BriefingScene scene{.action = -1};
    std::int64_t speechEnds = 0;
    for (const Clause& action : briefing.actions) {
        ++scene.action;
        if (!action.enabled)
            continue;
        scene.start += std::exchange(scene.duration, 0);
        if (scene.start >= speechEnds)
            scene.speaker.reset();
        scene.sound = soundOf(action) ? *soundOf(action) : Text{};
        const Text text = action.get<Text>() ? *action.get<Text>() : Text{};

        if (action.is(BriefingAction::Wait)) {
            scene.duration = action.number();
        } else if (action.is(BriefingAction::Text)) {
            scene.text = text;
            scene.duration = action.number(1);
        } else if (action.is(BriefingAction::Objectives)) {
            scene.objectives = text;
        } else if (action.is(BriefingAction::ShowPortrait)) {
            if (const auto slot = portraitSlotIn(action, 1); slot && action.get<TypeName>())
                scene.portraits[*slot] = *action.get<TypeName>();
        } else if (action.is(BriefingAction::HidePortrait)) {
            if (const auto slot = portraitSlotIn(action, 0))
                scene.portraits[*slot].reset();
        } else if (action.is(BriefingAction::SpeakingPortrait)) {
            scene.speaker = portraitSlotIn(action, 0);
            speechEnds = scene.start + action.number(1);
        } else if (action.is(BriefingAction::Transmission)) {
            scene.text = text;
            scene.speaker = portraitSlotIn(action, 1);
            scene.duration = timeOfTransmission(action);
            speechEnds = scene.start + scene.duration;
        }
        scenes.push_back(scene);
    }
    return scenes;
}

} // namespace sortie::starcraft
