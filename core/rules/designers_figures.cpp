#include "core/rules/designers_figures.h"

#include "core/model/tr.h"

#include <algorithm>

namespace sortie {
namespace {

bool startsLikeANumber(const QByteArray& value)
{
    return !value.isEmpty() && QByteArrayView("0123456789.-+$").contains(value.front());
}

/// The values that the stock figures give that key, in any section.
QByteArrayList stockValuesOf(const QByteArray& key, const Ruleset& ruleset)
{
    QByteArrayList values;
    for (const Section& section : ruleset.base + ruleset.aftermath) {
        for (const Setting& setting : section.settings) {
            if (sameName(setting.key, key))
                values << setting.value.toLower();
        }
    }
    return values;
}

bool isSoundFigure(const YamlNode& figure, const Ruleset& ruleset)
{
    const auto isNamed = [&](const Weapon& weapon) {
        return sameName(weapon.key.toUtf8(), figure.text);
    };
    if (sameName(figure.key, "Primary") || sameName(figure.key, "Secondary"))
        return sameName(figure.text, "none")
               || std::ranges::any_of(ruleset.definitions.weapons, isNamed);
    if (sameName(figure.key, "Warhead") || sameName(figure.key, "Projectile"))
        return ruleset.sectionNames.contains(figure.text.toUpper());
    const QByteArrayList stock = stockValuesOf(figure.key, ruleset);
    if (stock.isEmpty() || stock.contains(figure.text.toLower()))
        return true;
    return std::ranges::all_of(stock, startsLikeANumber) || sameName(figure.key, "Armor")
               ? startsLikeANumber(figure.text)
               : true;
}

} // namespace

Result<void> checkDesignersFigures(const YamlNode& file, const Ruleset& whole)
{
    for (const YamlNode& section : file["figures"].children) {
        for (const YamlNode& figure : section.children) {
            if (!isSoundFigure(figure, whole))
                return figure.error(Tr::tr("“%1” cannot be %2 here.").arg(figure.key, figure.text));
        }
    }
    return {};
}

} // namespace sortie
