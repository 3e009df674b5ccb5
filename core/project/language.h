#pragma once

#include <QLocale>
#include <QTranslator>

namespace sortie {

/// The system's. LANGUAGE overrules it on Windows too, where Qt does not look.
QLocale usersLocale();

/// Translates Sortie's and Qt's own texts for as long as it lives.
class Language {
public:
    /// Takes the first of the locale's languages that Sortie has.
    explicit Language(const QLocale& locale = usersLocale());

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace sortie
