#pragma once

#include "core/model/diagnostic.h"
#include "core/model/result.h"
#include "core/project/operating_system.h"
#include "tests/support/games.h"

#include <QObject>
#include <QStandardPaths>
#include <QString>
#include <QTest>

#include <memory>

namespace sortie::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool addSuite(const char* sourcePath, SuiteFactory make) noexcept;

/// `PROGRAM [SUITE [Qt Test arguments]]`: runs that suite, named after its file, or all of them.
int runSuites(QStringList arguments);

/// A file of the shared test material, of the checkout, or among the built programs.
QString sharedPath(const QString& relative);
QString sourcePath(const QString& relative);
QString programPath(const QString& name);

bool hasSharedFiles();

/// The shared files under a folder, at any depth and in order of name.
QStringList sharedFiles(const QString& folder, const QStringList& patterns = {});

/// The rows of a shared tab-separated file, each by the names in its header.
QList<QHash<QString, QString>> sharedTable(const QString& relative);

/// The bytes of a file that must exist.
QByteArray contentsOf(const QString& path);

/// Fails the test unless that file of the checkout holds `bytes`. With SORTIE_UPDATE_DOCS set, it
/// writes them first.
void verifyGeneratedFile(const QString& relative, const QByteArray& bytes);

/// For a test's own input, which must be sound.
template <class Value>
Value orAbort(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *std::move(result);
}

bool hasRule(const Diagnostics& diagnostics, QByteArrayView rule);

struct ProgramRun {
    int status = -1;
    QString out;
    QString err;
};

/// Runs the built `sortie` command in English.
ProgramRun runSortie(const QStringList& arguments);

} // namespace sortie::test

#define SORTIE_SUITE(Class) \
    [[maybe_unused]] static const bool added##Class = sortie::test::addSuite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Skips visibly without the shared files; under CI that is a failure.
#define REQUIRE_SHARED_FILES() \
    do { \
        if (!sortie::test::hasSharedFiles()) { \
            if (qEnvironmentVariableIsSet("CI")) \
                QFAIL("../shared is missing"); \
            QSKIP("../shared is missing"); \
        } \
    } while (false)

/// Skips visibly on Windows, which lacks `what`.
#define REQUIRE_UNIX(what) \
    do { \
        if (sortie::os::isWindows) \
            QSKIP("This needs " what); \
    } while (false)

/// Debian's set-up installs every program that judges Sortie's files. MSYS2's cannot.
#define REQUIRE_JUDGE(program) \
    do { \
        if (sortie::os::isWindows && QStandardPaths::findExecutable(program).isEmpty()) \
            QSKIP("This needs " program); \
    } while (false)

/// Fails with the error's text unless the Result holds a value.
#define QVERIFY_OK(result) \
    do { \
        const auto& verified = (result); \
        QVERIFY2(verified, verified ? "" : qPrintable(verified.error().text())); \
    } while (false)
