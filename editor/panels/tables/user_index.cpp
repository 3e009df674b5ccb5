#include "editor/panels/tables/user_index.h"

#include "core/model/references.h"

namespace sortie {

QStringList UserIndex::namesOfUsers(const ElementRef& element, const Sentences& sentences)
{
    if (!m_users) {
        auto& all = m_users.emplace();
        for (const Reference& reference : referencesIn(sentences.scenario())) {
            std::vector<ElementRef>& users = all[reference.target];
            if (users.empty() || users.back() != reference.user)
                users.push_back(reference.user);
        }
    }
    QStringList names;
    for (const ElementRef& user : (*m_users)[element])
        names << sentences.name(user);
    return names;
}

} // namespace sortie
