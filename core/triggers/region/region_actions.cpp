#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/extensions.h"
#include "core/triggers/region/object_actions.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/objects.h"

#include <limits>

namespace sortie {
namespace {

void announce(const traced::Story& story, TriggerContext& context)
{
    context.record(story);
    context.show(MessageKind::Text, story.text, 3 * context.rules().framesPerSecond);
}

void playAudio(MessageKind kind, const Clause& clause, const Caller& caller,
               TriggerContext& context)
{
    const QString name = clause.get<Text>() ? context.scenario().shown(*clause.get<Text>()) : "";
    context.record(traced::Story{kind == MessageKind::Music ? "music" : "sound",
                                 name,
                                 elementOf(caller.trigger),
                                 {{"name", name}}});
    if (!name.isEmpty())
        context.show(kind, name);
}

void fightFoe(const Clause& clause, const Caller& caller, TriggerContext& context)
{
    const std::int64_t cost = battleCost(clause, context.state()).value_or(0);
    announce({"battle",
              Tr::tr("You win the fight and lose %1 health.").arg(cost),
              elementOf(caller.trigger),
              {{"amount", QString::number(cost)}}},
             context);
    if (const auto health = heroStat(context.scenario(), StatRole::Health))
        addToVariable(context, *health, -cost);
    if (caller.cell)
        addEffect(context.world(), Effect::Kind::Hit, centreOf(*caller.cell), cellSpan / 2,
                  fightFrames);
}

void callGame(const Clause& clause, const Caller& caller, TriggerContext& context)
{
    const auto* text = clause.get<Text>();
    const QString name = text ? context.scenario().shown(*text) : QString();
    const QString value = QString::number(clause.number(1));
    context.record(traced::Story{
        "call", name + ' ' + value, elementOf(caller.trigger), {{"name", name}, {"value", value}}});
    const auto& extensions = context.state().options().extensions;
    if (extensions && extensions->actions.contains(name))
        extensions->actions.at(name)(clause.number(1), caller, context);
    else
        context.remarkOnce(
            Tr::tr("The action “%1” is your game's own, so it does nothing here.").arg(name),
            elementOf(caller.trigger));
}

void performOnVariable(RegionAction word, VariableId variable, const Clause& clause,
                       const Caller& caller, TriggerContext& context)
{
    const std::int64_t amount = std::max(clause.number(word == RegionAction::Change ? 2 : 1),
                                         -std::numeric_limits<std::int64_t>::max());
    const auto tell = [&](const char* key, const QString& sentence) {
        const QString item = variableTitle(context.scenario(), variable);
        announce({key,
                  sentence.arg(QString::number(amount), item),
                  elementOf(caller.trigger),
                  {{"item", item}, {"amount", QString::number(amount)}}},
                 context);
    };
    const auto operation = static_cast<Operation>(clause.number(1));
    if (word == RegionAction::Give) {
        tell("item", Tr::tr("You gain %1 × %2."));
        addToVariable(context, variable, amount);
    } else if (word == RegionAction::Unlock) {
        tell("unlock", Tr::tr("You use %1 × %2."));
        addToVariable(context, variable, -amount);
    } else if (operation == Operation::Set) {
        context.setVariable(variable, amount);
    } else {
        addToVariable(context, variable, operation == Operation::Add ? amount : -amount);
    }
}

void performOnTrigger(RegionAction word, TriggerId trigger, const Clause& clause,
                      TriggerContext& context)
{
    PlayState& state = context.state();
    if (word == RegionAction::AddTrigger)
        state.regions().manager().add(context, trigger);
    else if (word == RegionAction::RemoveTrigger)
        state.regions().manager().remove(trigger);
    else if (word == RegionAction::RemoveTiles)
        state.tiles().removeTiles(context, trigger);
    else if (word == RegionAction::MoveTiles && clause.get<Cell>(1))
        state.tiles().moveTiles(context, trigger, *clause.get<Cell>(1));
    else if (clause.get<FloorId>(1) && clause.get<Cell>(2))
        state.tiles().placeTile(context, trigger, *clause.get<FloorId>(1), *clause.get<Cell>(2));
}

} // namespace

// Nothing here waits: an ActionSequence does that for the triggers that can.
Progress perform(RegionAction word, const Clause& clause, const Caller& caller,
                 TriggerContext& context)
{
    PlayState& state = context.state();
    if (const auto refusal = refusalOf(clause, state)) {
        tellRefusal(*refusal, caller, context);
        return Progress::Failed;
    }
    switch (word) {
    case RegionAction::StartDialogue:
        state.story().startDialogue(context, clause, caller);
        break;
    case RegionAction::Offer:
        state.story().openShop(context, {clause}, caller);
        break;
    case RegionAction::Pause:
        context.remarkOnce(Tr::tr("Only region triggers, tile triggers and dialogues can pause."),
                           caller.trigger);
        break;
    case RegionAction::Say:
        if (const auto* text = clause.get<Text>())
            context.show(MessageKind::Text, withVariables(*text, state), 0,
                         context.scenario().shown(*text));
        break;
    case RegionAction::PlaySound:
    case RegionAction::PlayMusic:
        playAudio(word == RegionAction::PlayMusic ? MessageKind::Music : MessageKind::Sound, clause,
                  caller, context);
        break;
    case RegionAction::WinGame:
    case RegionAction::LoseGame:
        context.end(word == RegionAction::WinGame ? Outcome::Won : Outcome::Lost);
        break;
    case RegionAction::Change:
    case RegionAction::Give:
    case RegionAction::Unlock:
        if (const auto* variable = clause.get<VariableId>())
            performOnVariable(word, *variable, clause, caller, context);
        break;
    case RegionAction::AddTrigger:
    case RegionAction::RemoveTrigger:
    case RegionAction::PlaceTile:
    case RegionAction::MoveTiles:
    case RegionAction::RemoveTiles:
        if (const auto* trigger = clause.get<TriggerId>())
            performOnTrigger(word, *trigger, clause, context);
        break;
    case RegionAction::ClearTriggers:
        state.regions().manager().clear();
        break;
    case RegionAction::Fight:
        fightFoe(clause, caller, context);
        break;
    case RegionAction::Travel:
        if (clause.get<FloorId>(0) && clause.get<Cell>(1))
            state.tiles().hero().travel(context, *clause.get<FloorId>(0), *clause.get<Cell>(1));
        break;
    case RegionAction::Call:
        callGame(clause, caller, context);
        break;
    default:
        performOnObjects(word, clause, caller, context);
    }
    return Progress::Done;
}

} // namespace sortie
