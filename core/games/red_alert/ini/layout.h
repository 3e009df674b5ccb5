#pragma once

#include "core/games/red_alert/ini/terms.h"

#include <map>

namespace sortie::red_alert {

/// One field of a line. Two equal fields mean the same, so a file's own spelling of one, junk
/// included, can stand for the other.
struct Field {
    QByteArray text;
    int meaning = 0;      ///< Differs between fields that the game would read in different ways.
    char separator = ','; ///< Before it.

    bool operator==(const Field&) const = default;
};

struct Row {
    QByteArray key; ///< Empty where any unused key will do.
    std::vector<Field> fields;
    ElementRef element{};
    int group = 0; ///< Order matters only among the rows of one group.

    [[nodiscard]] QByteArray value() const;
    bool operator==(const Row&) const = default;
};

/// How the rows of a section are paired with the lines of a file.
enum class Pairing : std::uint8_t { ByKey, ByElement, ByPosition };

struct SectionLayout {
    QByteArray name;
    Pairing pairing = Pairing::ByKey;
    std::vector<Row> rows{};

    void add(const QByteArray& key, const QByteArray& value) { rows.push_back({key, {{value}}}); }
    void add(const QByteArray& key, int value) { add(key, QByteArray::number(value)); }
    /// Appends lines with the keys 1, 2 and so on.
    void addNumbered(const QByteArrayList& values);
};

/// The lines that a scenario calls for, in their cleanest form.
using Layout = std::vector<SectionLayout>;

/// The section of that name in any letter case, or null.
const SectionLayout* sectionIn(const Layout& layout, QByteArrayView name);
/// That section, appended first if it is missing.
SectionLayout& ensureSectionIn(Layout& layout, const QByteArray& name);

/// What the parts of the writer share: which elements a file can hold, and what it calls them.
class Writing {
public:
    Writing(const Scenario& written, const Rules& itsRules);

    const Scenario& scenario;
    const Rules& rules;
    std::vector<const Trigger*> triggers;     ///< The event triggers.
    std::vector<const PlacedObject*> objects; ///< Those of a known type, in the game's load order.

    /// The name of a trigger or a team, changed if the game could not tell it from another.
    [[nodiscard]] QByteArray keyOf(const ElementRef& element) const;
    [[nodiscard]] QByteArray referenceTo(const Ref<TriggerId>& trigger) const;
    /// The position of a trigger, team or object in the file; -1 when it has none.
    [[nodiscard]] int indexOf(const ElementRef& element) const;
    [[nodiscard]] int triggerCount() const { return static_cast<int>(triggers.size()); }

private:
    std::map<ElementRef, QByteArray> m_keys;
    std::map<ElementRef, int> m_indices;
    QByteArray m_noTrigger = noTrigger.toByteArray();
};

Layout layOut(const Writing& writing);

SectionLayout layOutTeams(const Writing& writing);
SectionLayout layOutTriggers(const Writing& writing);
std::vector<Field> triggerFields(const Writing& writing, const EventTrigger& trigger);
void layOutSettings(const Writing& writing, Layout& layout);
void layOutPlaces(const Writing& writing, Layout& layout);
void layOutPacks(const Writing& writing, Layout& layout);

/// The nearest text that a value can hold: one line, without a semicolon or blanks around it.
QByteArray valueText(const QByteArray& text);
/// The same for a key, and for the name of a section.
QByteArray keyText(const QByteArray& text);
QByteArray headerText(const QByteArray& text);
QByteArray yesOrNo(bool flag);
QByteArrayList briefingLines(const Text& briefing);

} // namespace sortie::red_alert
