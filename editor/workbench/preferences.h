#pragma once

#include "editor/widgets/theme.h"

#include <QCryptographicHash>
#include <QObject>
#include <QSettings>

#include <type_traits>

namespace sortie {

/// One of the user's settings. Declare it beside the code that uses it.
template <class T>
struct Preference {
    QString key;
    T fallback{};
};

/// The key of a setting that each file has for itself, such as "views/0123456789abcdef".
inline QString perFileKey(const QString& group, const QString& path)
{
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1);
    return group + '/' + QString::fromLatin1(digest.toHex().left(16));
}

/// The user's settings, kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    template <class T>
    [[nodiscard]] T get(const Preference<T>& preference) const
    {
        const QVariant value = m_settings.value(preference.key);
        if (!value.isValid())
            return preference.fallback;
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(value.toInt());
        else
            return value.value<T>();
    }

    /// Whether it was ever set, even to its fallback again.
    template <class T>
    [[nodiscard]] bool has(const Preference<T>& preference) const
    {
        return m_settings.contains(preference.key);
    }

    template <class T>
    void set(const Preference<T>& preference, const std::type_identity_t<T>& value)
    {
        if (value == get(preference))
            return;
        if constexpr (std::is_enum_v<T>)
            m_settings.setValue(preference.key, static_cast<int>(value));
        else
            m_settings.setValue(preference.key, QVariant::fromValue(value));
        emit changed(preference.key);
    }

signals:
    void changed(const QString& key);

private:
    QSettings m_settings;
};

namespace preference {

inline const Preference<Theme> theme{"appearance/theme"};
inline const Preference<QString> language{"appearance/language"}; ///< Empty follows the system.
inline const Preference<QString> gameFolder{"game/folder"};

} // namespace preference
} // namespace sortie
