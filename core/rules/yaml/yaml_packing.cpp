#include "core/rules/yaml/yaml_packing.h"

#include <QDataStream>
#include <QIODevice>

namespace sortie {
namespace {

void packNode(QDataStream& stream, const YamlNode& node)
{
    stream << node.kind << node.quoted << node.line << node.column << node.key << node.text
           << static_cast<quint32>(node.children.size());
    for (const YamlNode& child : node.children)
        packNode(stream, child);
}

void unpackNode(QDataStream& stream, YamlNode& node)
{
    quint32 children = 0;
    stream >> node.kind >> node.quoted >> node.line >> node.column >> node.key >> node.text
        >> children;
    node.children.resize(children);
    for (YamlNode& child : node.children)
        unpackNode(stream, child);
}

} // namespace

QByteArray packYaml(const YamlNode& tree)
{
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    packNode(stream, tree);
    return packed;
}

YamlNode unpackYaml(const QByteArray& packed)
{
    QDataStream stream(packed);
    YamlNode tree;
    unpackNode(stream, tree);
    return tree;
}

} // namespace sortie
