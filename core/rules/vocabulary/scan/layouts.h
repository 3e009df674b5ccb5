#pragma once

#include "core/rules/vocabulary/scan_words.h"

namespace sortie {

/// A field of a condition's or an action's record.
enum class ScanField : std::uint8_t {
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
struct ScanParameter {
    Parameter parameter;
    ScanField field = ScanField::Number;
    std::span<const char* const> keywords{}; ///< One for each of the parameter's options.

    [[nodiscard]] ScanParameter in(ScanField other) const;
    [[nodiscard]] ScanParameter called(const char* key, Translatable label) const;
    [[nodiscard]] ScanParameter changed() const;

    /// Four letters stored in a number field, where other texts are in the string table.
    [[nodiscard]] bool isScript() const
    {
        return parameter.kind == ParameterKind::Text && field == ScanField::Number;
    }
};

/// All that Sortie knows of one scan word: its entry, its record and its text form.
struct ScanLayout {
    Word word;
    const char* key = "";
    const char* textName = ""; ///< Empty when trigger text has no plain form for it.
    Translatable title;
    Translatable sentence;
    Translatable help;
    std::vector<ScanParameter> parameters{};
    WordFacts facts{};
};

/// The parameters that the layouts are made of.
struct ScanParameters {
    ScanParameter player, unit, location, comparison, amount, resource, score, switchNumber,
        switchState, switchChange, state, modifier, order, stance, count, display, text, sound,
        milliseconds, seconds, script, percent, mask, propertySlot, portraitSlot;
};

ScanParameters scanParameters();
std::vector<ScanLayout> scanConditionLayouts();
std::vector<ScanLayout> scanFlowLayouts();
std::vector<ScanLayout> scanUnitLayouts();
std::vector<ScanLayout> scanDisplayLayouts();
std::vector<ScanLayout> briefingLayouts();

const std::vector<ScanLayout>& scanLayouts();

/// Null for another game's word and for a code that the game does not have.
const ScanLayout* findLayout(const Word& word);

} // namespace sortie
