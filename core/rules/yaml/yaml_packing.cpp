#include "core/rules/yaml/yaml_packing.h"

#include <QtEndian>

// PERF: every start reads a ruleset, and QDataStream took a tenth of the time of a small job.

namespace sortie {
namespace {

void packNode(QByteArray& packed, const YamlNode& node)
{
    for (const qsizetype number : std::initializer_list<qsizetype>{
             static_cast<int>(node.kind), node.quoted ? 1 : 0, node.line, node.column,
             node.key.size(), node.text.size(), std::ssize(node.children)}) {
        const qint32_le stored(static_cast<qint32>(number));
        packed.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    packed += node.key + node.text;
    for (const YamlNode& child : node.children)
        packNode(packed, child);
}

void unpackNode(const char*& at, YamlNode& node)
{
    std::array<qint32, 7> numbers{};
    qFromLittleEndian<qint32>(std::exchange(at, at + sizeof numbers), numbers.size(),
                              numbers.data());
    const auto [kind, quoted, line, column, keySize, textSize, children] = numbers;
    const auto take = [&at](int size) {
        return size == 0 ? QByteArray() : QByteArray(std::exchange(at, at + size), size);
    };
    node.kind = static_cast<YamlNode::Kind>(kind);
    node.quoted = quoted != 0;
    node.line = line;
    node.column = column;
    node.key = take(keySize);
    node.text = take(textSize);
    node.children.resize(children);
    for (YamlNode& child : node.children)
        unpackNode(at, child);
}

} // namespace

QByteArray packYaml(const YamlNode& tree)
{
    QByteArray packed;
    packNode(packed, tree);
    return packed;
}

YamlNode unpackYaml(const QByteArray& packed)
{
    YamlNode tree;
    if (const char* at = packed.constData(); !packed.isEmpty())
        unpackNode(at, tree);
    return tree;
}

} // namespace sortie
