#pragma once

#include "core/formats/yaml/patch/written_file.h"

#include <QSet>

namespace sortie::yaml {

/// One entry or item of a patched collection.
struct Step {
    const YamlSyntax* written = nullptr; ///< None for a new one.
    const YamlNode* before = nullptr;    ///< None if only its text tells what it held.
    const YamlNode* after = nullptr;     ///< None for one that stays as it is written.
    bool rekeyed = false;
};

/// What a collection will hold, in order. Whatever is written and has no step is removed.
struct Plan {
    std::vector<Step> steps;
    bool holdsRows = false;                ///< The comments in a row go with it; all others stay.
    QSet<const YamlSyntax*> removedTables; ///< Entries that go with their last row.
    QSet<QByteArray> settled; ///< The keys that are right even if a merged map has changed them.

    static Plan keeping(const YamlSyntax& written);

    /// Whether nothing is added, removed or moved.
    [[nodiscard]] bool keepsOrderOf(const YamlSyntax& written) const;

    /// For each step, its position in `written`, or `unmatched`.
    [[nodiscard]] std::vector<int> originsIn(const YamlSyntax& written) const;
};

struct PlanOptions {
    const QSet<const YamlNode*>& forced;   ///< Written even where they have not changed.
    bool prunes = false;                   ///< Drop the keys that Sortie would not write.
    bool reorders = false;                 ///< Follow a change in the order of keys.
    const YamlNode* editedMerge = nullptr; ///< What the map that it merges has become.
};

Plan planList(const WrittenFile& file, const YamlSyntax& written, const YamlNode& before,
              const YamlNode& after, const PlanOptions& options);

Plan planMap(const WrittenFile& file, const YamlSyntax& written, const YamlNode& before,
             const YamlNode& after, const PlanOptions& options);

/// Whether any key of `written` is one of `read`.
bool sharesAKey(const YamlSyntax& written, const YamlNode& read);

} // namespace sortie::yaml
