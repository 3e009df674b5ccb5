#pragma once

#include "core/model/element.h"

#include <QHash>
#include <QList>

#include <array>
#include <map>
#include <optional>

namespace sortie::yaml {

/// How a file refers to elements: by name, and the second of a repeated name as `name#2`.
class Names {
public:
    /// Call in the order of the file.
    void add(const ElementRef& element, const Text& name);

    /// None for an element that was not added.
    [[nodiscard]] std::optional<Text> labelOf(const ElementRef& element) const;
    [[nodiscard]] bool isNamed(const ElementRef& element) const;

    /// An element of the same kind as `kind`. Letter case counts only between names that differ in
    /// it.
    [[nodiscard]] std::optional<ElementRef> find(const ElementRef& kind, const Text& label) const;
    [[nodiscard]] QList<Text> allOfKind(const ElementRef& kind) const;

private:
    struct Label {
        Text name;
        qsizetype ordinal = 1;
    };

    std::map<ElementRef, Label> m_labels;
    std::array<QHash<QByteArray, QList<ElementRef>>, std::variant_size_v<ElementRef>> m_byName;
};

/// `name`, or `name#ordinal` when the name alone would lead elsewhere.
QByteArray withOrdinal(const QByteArray& name, qsizetype ordinal);

/// The reverse.
std::pair<QByteArray, qsizetype> splitOrdinal(const QByteArray& label);

} // namespace sortie::yaml
