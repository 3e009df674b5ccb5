#pragma once

#include "core/games/starcraft/text/names.h"
#include "core/games/starcraft/text/syntax.h"
#include "core/model/diagnostic.h"
#include "core/rules/vocabulary/scan/layouts.h"

#include <set>

namespace sortie {

/// Looks up the names in parsed trigger text.
class TextCompiler {
public:
    /// `text` and `map` must outlive this.
    TextCompiler(const QByteArray& text, Scenario& map);

    /// From now on, an unknown location, switch or force is added to the map. It takes no number
    /// that `blocks` use.
    void declareByUse(const std::vector<TextBlock>& blocks);

    Result<Trigger> compile(const TextBlock& block);

private:
    Result<Clause> compile(const TextStatement& statement, Role role);
    Result<Clauses> compile(const std::vector<TextStatement>& statements, Role role);
    Result<Clause> compileArguments(const TextStatement& statement, const ScanLayout& form);
    Result<Clause> compileCustom(const TextStatement& statement, Role role);
    Result<Clause> compileCounter(TextStatement statement, Role role);
    Result<Clause> compileMemory(const TextStatement& statement, Role role, const QByteArray& name);
    Result<Argument> argument(const TextToken& token, const ScanLayout& form, size_t position);
    Result<std::uint32_t> numberOf(const TextToken& token, const ScanParameter& form);
    std::optional<std::uint32_t> declare(const QByteArray& name, ParameterKind kind);
    [[nodiscard]] Error errorAt(const TextToken& token, const QString& message) const;

    const QByteArray& m_text;
    Scenario& m_map;
    MapNames m_names;
    ScanParameter m_owner = scanParameters().player;
    std::map<std::pair<Role, QByteArray>, const ScanLayout*> m_forms;
    bool m_declares = false;
    std::set<std::pair<ParameterKind, std::uint32_t>> m_taken;
};

} // namespace sortie
