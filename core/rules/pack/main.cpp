// pack-ruleset YAML PACKED: the build's step from a file of resources/rulesets to its resource.

#include "core/rules/yaml/yaml_packing.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QFile source(QCoreApplication::arguments().value(1));
    QSaveFile target(QCoreApplication::arguments().value(2));
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::WriteOnly))
        qFatal("Usage: pack-ruleset YAML PACKED");
    const auto tree = sortie::parseYaml(source.readAll());
    if (!tree) {
        qCritical("%s", qPrintable(tree.error().inFile(source.fileName()).text()));
        return 1;
    }
    target.write(sortie::packYaml(*tree));
    return target.commit() ? 0 : 1;
}
