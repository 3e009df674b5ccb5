#pragma once

#include <QByteArray>
#include <QList>

namespace sortie {

struct Setting {
    QByteArray key;
    QByteArray value;

    bool operator==(const Setting&) const = default;
};

/// Named settings in a game's own terms, or the raw bytes of a binary section or a sound.
struct Section {
    QByteArray name;
    QList<Setting> settings{};
    QByteArray bytes{};

    /// The first value for `key`, in any letter case, or null.
    [[nodiscard]] const QByteArray* find(QByteArrayView key) const;

    /// Replaces that value, or appends the setting.
    void set(const QByteArray& key, const QByteArray& value);

    bool operator==(const Section&) const = default;
};

using Sections = QList<Section>;

/// The first section of that name, in any letter case, or null.
const Section* findSection(const Sections& sections, QByteArrayView name);

/// That section, appended first if it is missing.
Section& ensureSection(Sections& sections, const QByteArray& name);

} // namespace sortie
