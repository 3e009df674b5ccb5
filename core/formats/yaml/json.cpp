#include "core/formats/yaml/parts.h"
#include "core/formats/yaml/scenario_yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sortie {
namespace {

QByteArray jsonString(const QByteArray& utf8)
{
    const QByteArray list =
        QJsonDocument(QJsonArray{QString::fromUtf8(utf8)}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2);
}

QByteArray jsonScalar(const YamlNode& node)
{
    static const QRegularExpression literal(
        R"(\A(true|false|-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?)\z)");
    if (node.isNull())
        return "null";
    return !node.quoted && literal.match(QString::fromUtf8(node.text)).hasMatch()
               ? node.text
               : jsonString(node.text);
}

// Not through QJsonObject, which would sort the keys and need a value for each cell.
void appendJson(QByteArray& json, const YamlNode& node, const QByteArray& newLine)
{
    const bool isMap = node.kind == YamlNode::Kind::Map;
    if (!isMap && node.kind != YamlNode::Kind::List) {
        json += jsonScalar(node);
        return;
    }
    const bool isFlat = node.layout == YamlNode::Layout::OneLine || newLine.isEmpty()
                        || std::ranges::all_of(node.children, &YamlNode::isScalar);
    const QByteArray inner = isFlat ? QByteArray() : newLine + ' ';
    json += (isMap ? '{' : '[') + node.text;
    const char* separator = "";
    for (const YamlNode& child : node.children) {
        if (isMap && child.isNull())
            continue;
        json += std::exchange(separator, isFlat ? ", " : ",") + inner;
        if (isMap)
            json += jsonString(child.key) + ": ";
        appendJson(json, child, inner);
    }
    json += (isFlat ? QByteArray() : newLine) + (isMap ? '}' : ']');
}

} // namespace

QByteArray writeJson(Scenario scenario)
{
    scenario.kept.clear();
    scenario.definitions.imported = {};
    yaml::Context context{.forPrograms = true};
    YamlNode root;
    map(yaml::Value{context, nullptr, &root}, scenario);
    QByteArray json;
    appendJson(json, root, "\n");
    return json + '\n';
}

} // namespace sortie
