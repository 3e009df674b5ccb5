#pragma once

#include <QByteArray>

#include <map>

namespace sortie::test {

/// Sets variables of the environment for as long as it lives.
class ChangedEnvironment {
public:
    explicit ChangedEnvironment(const std::map<QByteArray, QByteArray>& values)
    {
        for (const auto& [name, value] : values) {
            m_usual[name] = qgetenv(name);
            qputenv(name, value);
        }
    }

    Q_DISABLE_COPY_MOVE(ChangedEnvironment)

    ~ChangedEnvironment()
    {
        for (const auto& [name, value] : m_usual)
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }

private:
    std::map<QByteArray, QByteArray> m_usual;
};

} // namespace sortie::test
