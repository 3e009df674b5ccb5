#pragma once

#include "core/formats/starcraft/text/names.h"
#include "core/rules/vocabulary/starcraft_forms.h"

namespace sortie {

/// Writes triggers in ScmDraft's layout, with line feeds.
class TextWriter {
public:
    /// With `shownIn`, bytes that this encoding cannot show are escaped, so that they survive being
    /// edited. `map` must outlive this.
    explicit TextWriter(const Scenario& map, std::optional<Encoding> shownIn = {});

    /// From `Trigger(` to `}`. It must be a scan trigger.
    QByteArray trigger(const Trigger& trigger);
    QByteArray briefing(const BriefingTrigger& briefing);

    /// What stands after each trigger.
    static QByteArray separator();

    [[nodiscard]] QByteArray quoted(const QByteArray& bytes) const;

private:
    QByteArray header(const char* opening, const std::vector<HouseId>& owners);
    QByteArray statements(const Clauses& clauses);
    QByteArray statement(const Clause& clause);
    QByteArray custom(const Clause& clause);
    QByteArray argument(const ScParameter& form, const Argument& argument);

    const Scenario& m_map;
    std::optional<Encoding> m_shownIn;
    MapNames m_names;
    ScParameter m_owner = starCraftParameters().player;
};

} // namespace sortie
