#pragma once

#include "core/formats/yaml/patch/written_file.h"

#include <QSet>

namespace sortie::yaml {

/// Where the file's own spelling must give way, by the nodes of the new tree.
struct Repairs {
    QSet<const YamlNode*> visited{}; ///< All of those below, and whatever holds them.
    QSet<const YamlNode*> spelt{};   ///< To be stated just as Sortie would.
    QSet<const YamlNode*> pruned{};  ///< Maps that lose the keys which Sortie would not write.
    bool speltRows = false;          ///< Every edited row is one of `spelt`.
    bool keyOrder = false;           ///< In those, the keys also take Sortie's order.
};

/// The file, with its text changed where `after` differs from `before`. Without `before`, it is
/// changed where it does not say literally what `after` does.
QByteArray patch(const WrittenFile& file, const YamlNode* before, const YamlNode& after,
                 const Repairs& repairs);

} // namespace sortie::yaml
