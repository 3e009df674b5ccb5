#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <map>
#include <optional>
#include <vector>

namespace sortie {

/// What uses each element, for a table's "Used by" column. It walks the scenario when it is first
/// asked, and not again until it is told to forget.
class UserIndex {
public:
    void forget() { m_users.reset(); }

    [[nodiscard]] QStringList namesOfUsers(const ElementRef& element, const Sentences& sentences);

private:
    std::optional<std::map<ElementRef, std::vector<ElementRef>>> m_users;
};

} // namespace sortie
