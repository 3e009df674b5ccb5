#pragma once

#include "core/rules/vocabulary/starcraft_words.h"

namespace sortie {

/// A field of a condition's or an action's record.
enum class ScField : std::uint8_t {
    Location,
    String,
    Sound,
    Time,
    Player,
    Number,
    Unit,
    Mode, ///< A comparison, a state, a modifier, an order or a count.
    Kind, ///< A condition's resource, score or switch.
    Display,
};

/// A parameter with the field that stores it and the way that trigger text spells it.
struct ScParameter {
    Parameter parameter;
    ScField field = ScField::Number;
    std::span<const char* const> keywords{}; ///< One for each of the parameter's options.

    [[nodiscard]] ScParameter in(ScField other) const;
    [[nodiscard]] ScParameter called(const char* key, Translatable label) const;
    [[nodiscard]] ScParameter changed() const;

    /// Four letters stored in a number field, where other texts are in the string table.
    [[nodiscard]] bool isScript() const
    {
        return parameter.kind == ParameterKind::Text && field == ScField::Number;
    }
};

/// All that Sortie knows of one StarCraft word: its entry, its record and its text form.
struct ScForm {
    Word word;
    const char* key = "";
    const char* textName = ""; ///< Empty when trigger text has no plain form for it.
    Translatable title;
    Translatable sentence;
    Translatable help;
    std::vector<ScParameter> parameters{};
    Topic topic = Topic::None;
};

/// The parameters that the forms are made of.
struct ScParameters {
    ScParameter player, unit, location, comparison, amount, resource, score, switchNumber,
        switchState, switchChange, state, modifier, order, stance, count, display, text, sound,
        milliseconds, seconds, script, percent, mask, propertySlot, portraitSlot;
};

ScParameters starCraftParameters();
std::vector<ScForm> starCraftConditionForms();
std::vector<ScForm> starCraftFlowForms();
std::vector<ScForm> starCraftUnitForms();
std::vector<ScForm> starCraftDisplayForms();
std::vector<ScForm> starCraftBriefingForms();

const std::vector<ScForm>& starCraftForms();

/// Null for another game's word and for a code that the game does not have.
const ScForm* findForm(const Word& word);

} // namespace sortie
