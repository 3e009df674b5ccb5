#pragma once

#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/names.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {

/// Writes triggers in ScmDraft's layout, with line feeds.
class TextWriter {
public:
    /// With `shownIn`, it writes UTF-8 for a text widget, and escapes the bytes that this encoding
    /// cannot show or the widget would change. `map` must outlive this.
    explicit TextWriter(const Scenario& map, std::optional<Encoding> shownIn = {},
                        Spelling spelling = Spelling::Stock);

    /// From `Trigger(` to `}`. It must be a scan trigger.
    QByteArray trigger(const Trigger& trigger);
    QByteArray briefing(const BriefingTrigger& briefing);

    /// What stands between triggers with those comments. Either is null at an end of the text,
    /// which has the comments `whole`.
    [[nodiscard]] QByteArray gap(const Comments* previous, const Comments* next,
                                 const Comments& whole) const;

    [[nodiscard]] QByteArray quoted(const Text& text) const;

    /// Words that lack the marks of a comment get them.
    [[nodiscard]] QByteArray comment(const Text& text, const QByteArray& indent = {}) const;

private:
    [[nodiscard]] QByteArray commentLines(const Comments& comments, CommentPlace place,
                                          const QByteArray& indent = {}) const;
    [[nodiscard]] QByteArray commentBeside(const Comments& comments, CommentPlace place) const;
    QByteArray header(const char* opening, const std::vector<HouseId>& owners,
                      const Comments& comments);
    QByteArray statements(const Clauses& clauses);
    QByteArray statement(const Clause& clause);
    QByteArray custom(const Clause& clause);
    [[nodiscard]] const Variable* counterNamedBy(const Clause& clause) const;
    QByteArray argument(const ScanParameter& form, const Argument& argument);

    const Scenario& m_map;
    std::optional<Encoding> m_shownIn;
    Spelling m_spelling;
    MapNames m_names;
    ScanParameter m_owner = scanParameters().player;
};

} // namespace sortie
