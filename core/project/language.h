#pragma once

#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace sortie {

/// The system's. LANGUAGE overrules it on Windows too, where Qt does not look.
QLocale usersLocale();

/// Translates Sortie's and Qt's own texts for as long as it lives.
class Language {
public:
    /// Takes the first of the locale's languages that Sortie has.
    explicit Language(const QLocale& locale = usersLocale());

private:
    /// That of Qt 6.12 answers nothing while another thread asks, so this one makes them take
    /// turns.
    class Translator : public QTranslator {
    public:
        QString translate(const char* context, const char* source, const char* disambiguation,
                          int count) const override;

    private:
        mutable std::mutex m_turn;
    };

    Translator m_own;
    Translator m_qt;
};

} // namespace sortie
