#include "core/project/language.h"
#include "core/project/operating_system.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace sortie {

QLocale usersLocale()
{
    const QString asked = qEnvironmentVariable("LANGUAGE").section(':', 0, 0);
    return os::isWindows && !asked.isEmpty() ? QLocale(asked) : QLocale::system();
}

QString Language::Translator::translate(const char* context, const char* source,
                                        const char* disambiguation, int count) const
{
    const std::scoped_lock lock(m_turn);
    return QTranslator::translate(context, source, disambiguation, count);
}

Language::Language(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        if (wanted.language() == QLocale::English)
            return;
        if (!m_own.load(":/translations/sortie_" + wanted.name()))
            continue;
        QCoreApplication::installTranslator(&m_own);
        if (m_qt.load("qtbase_" + wanted.name(),
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&m_qt);
        return;
    }
}

} // namespace sortie
